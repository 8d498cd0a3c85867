import { createBattleTables } from './create-battle-tables';
import { indexBattlesUnderWay } from './index-battles-under-way';
import { listDatabases } from './list-databases';

export const migrations = [createBattleTables, indexBattlesUnderWay, listDatabases];
