import type { InstalledPeers } from '../../src/peers/installed';
import { boardgameRival } from './boardgame-rival';
import { colyseusRival } from './colyseus-rival';

export const peers: InstalledPeers = { boardgameRival, colyseusRival };
