import { createBattleTables } from './create-battle-tables';

export const migrations = [createBattleTables];
