import { createOwnedCards } from './create-owned-cards';

export const migrations = [createOwnedCards];
