import { resolve } from 'node:path';
import { pathToFileURL } from 'node:url';
import type { Server } from '@parlor/testbed';
import type { Rival } from '../load/rival';

export interface InstalledPeers {
  boardgameRival(postgres: Server): Promise<Rival>;
  colyseusRival(postgres?: Server): Promise<Rival>;
}

/** `tools/bench.ts` installs and builds them, apart from the product. */
export const installedPeers = async (): Promise<InstalledPeers> =>
  (
    (await import(pathToFileURL(resolve('rigs/bench/peers/dist/rivals.mjs')).href)) as {
      peers: InstalledPeers;
    }
  ).peers;
