import { createPlayers } from './create-players';

export const migrations = [createPlayers];
