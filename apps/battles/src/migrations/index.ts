import { createBattleTables } from './create-battle-tables';
import { indexBattlesUnderWay } from './index-battles-under-way';

export const migrations = [createBattleTables, indexBattlesUnderWay];
