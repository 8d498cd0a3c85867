import { createLobbyTables } from './create-lobby-tables';

export const migrations = [createLobbyTables];
