import { createTallies } from './create-tallies';

export const migrations = [createTallies];
