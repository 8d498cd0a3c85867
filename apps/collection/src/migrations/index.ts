import { createCustomCards } from './create-custom-cards';
import { createOwnedCards } from './create-owned-cards';

export const migrations = [createOwnedCards, createCustomCards];
