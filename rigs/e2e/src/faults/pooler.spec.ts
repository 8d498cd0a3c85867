import { dirname, join } from 'node:path';
import {
  availableModes,
  eventually,
  findProgram,
  Line,
  runParlor,
  type Server,
  startCluster,
  startPgBouncer,
  untilReady,
} from '@parlor/testbed';
import { withOwn } from '../testing/own-deployment';
import { newGuest } from '../testing/players';
import { withTirelessPlayers } from '../testing/tireless-player';

const isPossible = availableModes().includes('cluster') && findProgram('pgbouncer');

(isPossible ? describe : describe.skip)('a cluster behind PgBouncer in transaction mode', () => {
  let [pooler, line] = [] as unknown as [Server, Line];
  const seat = withTirelessPlayers();
  const cluster = withOwn(() =>
    startCluster({
      compact: true,
      replicas: { accounts: 2, collection: 1, battles: 1 },
      async reach({ url, folder }) {
        if (!url.startsWith('postgres:')) return url;
        pooler = await startPgBouncer(dirname(folder), url);
        line = await Line.to(pooler.url);
        return line.instead(pooler.url);
      },
    }),
  );
  afterAll(() => {
    line.close();
    return pooler.daemon.stop();
  });

  it('signs up a crowd, and can be backed up, rebuilt and examined', async () => {
    const guests = await Promise.all(Array.from({ length: 60 }, () => newGuest(cluster())));
    expect(new Set(guests.map(({ id }) => id)).size).toBe(60);
    for (const command of [
      ['backup', join(pooler.folder, 'parlor.backup')],
      ['rebuild', 'accounts'],
      ['doctor'],
    ])
      expect(await runParlor(command, cluster().settings)).toMatchObject({ code: 0 });
  });

  it('is not ready while its connections are silent, and then plays on unaided', async () => {
    const player = seat(await newGuest(cluster()));
    await player.makesMoves(3);
    line.silence();
    await eventually(async () => expect((await fetch(`${cluster().origin}/readyz`)).status).toBe(503));
    line.mend();
    await untilReady(cluster().origin);
    await player.makesMoves(3);
    await player.findsNothingLost();
  });
});
