import { createPuzzleTables } from './create-puzzle-tables';

export const migrations = [createPuzzleTables];
