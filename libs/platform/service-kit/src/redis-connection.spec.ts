import { rmSync } from 'node:fs';
import {
  eventually,
  freePort,
  Line,
  missingServers,
  type Server,
  startRedis,
  temporaryFolder,
} from '@parlor/testbed';
import { pino } from 'pino';
import { createClient } from 'redis';
import { RedisRanking } from './ranking/redis-ranking';

const PLAYER = '7d9f3c1e-52b4-4e0a-9c67-0a1b2c3d4e5f';

(missingServers() ? describe.skip : describe)('a ranking in Redis', () => {
  let [folder, logged] = ['', [] as any[]];
  const cleanUp: (() => unknown)[] = [];
  beforeEach(() => void ([folder, logged] = [temporaryFolder(), []]));
  afterEach(async () => {
    for (const step of cleanUp.splice(0).reverse()) await step();
    rmSync(folder, { recursive: true });
  });

  async function start(...flags: string[]) {
    const redis = await startRedis(folder, {}, flags);
    cleanUp.push(() => redis.daemon.kill());
    return redis;
  }

  async function rankingOn({ url }: Server) {
    const line = await Line.to(url);
    const log = pino({}, { write: (text) => logged.push(JSON.parse(text)) });
    const ranking = new RedisRanking({ url: line.instead(url) }, log);
    cleanUp.push(
      () => line.close(),
      () => ranking.close(),
    );
    return { line, ranking };
  }

  async function operator({ url }: Server, ...command: string[]) {
    const client = await createClient({ url }).connect();
    return client.sendCommand(command).finally(() => client.destroy());
  }

  const records = (ranking: RedisRanking, rating: number) =>
    eventually(async () => {
      await ranking.record({ playerId: PLAYER, rating, version: rating });
      expect((await ranking.read({ upTo: 0, after: 5 }))?.places).toEqual([
        { playerId: PLAYER, rating, rank: 1 },
      ]);
    });

  it('works with cluster mode on', async () => {
    const redis = await start('--cluster-enabled', 'yes', '--cluster-port', String(await freePort()));
    await operator(redis, 'CLUSTER', 'ADDSLOTSRANGE', '0', '16383');
    await records((await rankingOn(redis)).ranking, 1016);
  });

  it('logs a refusal once, with its cause', async () => {
    const redis = await start();
    const { ranking } = await rankingOn(redis);
    await records(ranking, 1001);
    await operator(redis, 'ACL', 'SETUSER', 'default', '-eval');
    for (let tries = 0; tries < 3; tries++) expect(await ranking.read({ upTo: 0, after: 5 })).toBeUndefined();
    await eventually(() =>
      expect(logged).toMatchObject([
        {
          msg: expect.stringContaining('Redis refused'),
          err: { message: expect.stringContaining('NOPERM') },
        },
      ]),
    );
  });

  it('leaves a connection that is silent, and then one to a server that has become a replica', async () => {
    const [first, second] = [await start(), await start()];
    const { line, ranking } = await rankingOn(first);
    await records(ranking, 1001);
    line.silence();
    line.mend();
    await records(ranking, 1002);

    line.leadTo(second.url);
    await operator(first, 'REPLICAOF', '127.0.0.1', new URL(second.url).port);
    await records(ranking, 1003);
  });
});
