import { createLobbyTables } from './create-lobby-tables';
import { indexReceivedChallenges } from './index-received-challenges';

export const migrations = [createLobbyTables, indexReceivedChallenges];
