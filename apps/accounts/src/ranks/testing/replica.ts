import { EventStore } from '@parlor/event-store';
import { MemoryBus } from '@parlor/messaging';
import { createLog, Jobs, Platform, type Settings } from '@parlor/service-kit';
import { accounts } from '../../main';
import { players } from '../../players/player.aggregate';
import { Leaderboard } from '../leaderboard';
import { StoredStandings } from '../stored-standings';

/** The leaderboard of one replica. Without Redis, its copy is in memory. */
export async function replica(DATABASE_URL: string, REDIS_URL?: string) {
  const log = createLog('silent');
  const platform = new Platform({ DATABASE_URL, REDIS_URL } as Settings, log);
  const { dataSource } = await platform.schema('accounts', accounts.storage!);
  const [copy, stored] = [await platform.ranking(), new StoredStandings(dataSource)];
  const streams = new EventStore(dataSource, 'accounts', [players], new MemoryBus()).streams(players);
  const fromPostgres = jest.spyOn(stored, 'places');
  return {
    platform,
    dataSource,
    copy,
    stored,
    streams,
    fromPostgres,
    board: new Leaderboard(copy, stored, new Jobs(log)),
  };
}

export type Replica = Awaited<ReturnType<typeof replica>>;
