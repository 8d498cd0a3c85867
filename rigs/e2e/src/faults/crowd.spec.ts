import { setTimeout as sleep } from 'node:timers/promises';
import { seededRandom } from '@parlor/card-ai';
import { LiveConnection } from '@parlor/client';
import {
  getBattle,
  getMe,
  getQueue,
  joinQueue,
  leaveQueue,
  listActiveBattles,
  listFinishedBattles,
} from '@parlor/contracts';
import { type Cluster, eventually, runParlor, startSmallCluster } from '@parlor/testbed';
import { WebSocket } from 'ws';
import { matchedBattle, surrender } from '../testing/matches';
import { untilHeardAgain } from '../testing/hearing';
import { describeIn } from '../testing/modes';
import { newGuest, Player } from '../testing/players';
import { withSql } from '../testing/sql';

const PLAYERS = 200;
const VISITS = 4;
const PREFERENCE = ['answerReflection', 'playCard', 'endTurn'];

function playToEnd(live: LiveConnection, id: string) {
  return new Promise<void>((ended, failed) => {
    live.watch(
      id,
      ({ view }) => {
        if (view.status === 'ended') return ended();
        const [action] = PREFERENCE.flatMap((type) =>
          view.legalActions.filter((legal) => legal.type === type),
        );
        if (action) live.act(id, view.version, action).catch(failed);
      },
      failed,
    );
  });
}

/** Queues from two tabs on two gateways, waits a while, cancels, and plays if a match came first. */
async function visit(tabs: Player[], live: LiveConnection, random: () => number) {
  const mode = random() < 0.75 ? 'ranked' : 'casual';
  await Promise.all(tabs.map((tab) => eventually(() => tab.call(joinQueue, { mode }))));
  await sleep(1500 * random());
  const told = await eventually(() => tabs[Math.floor(2 * random())]!.call(leaveQueue));
  if (told.status !== 'matched') return [];
  await playToEnd(live, told.battleId);
  return [told.battleId];
}

describeIn('cluster')('two replicas each of gateway, matchmaking and battles', () => {
  let cluster: Cluster;
  beforeAll(
    async () =>
      void (cluster = await startSmallCluster({ replicas: { gateway: 2, matchmaking: 2, battles: 2 } })),
  );
  afterAll(() => cluster.stop());

  const sql = async (text: string) => (await withSql(cluster.settings, (client) => client.query(text))).rows;

  it('keep a crowd that queues, cancels and plays to one battle at a time, and every rating to its history', async () => {
    const origins = cluster.replicasOf('gateway').map(({ origin }) => origin);
    const players: Player[] = [];
    while (players.length < PLAYERS)
      players.push(...(await Promise.all(Array.from({ length: 10 }, () => newGuest(cluster)))));

    const toldOf = await Promise.all(
      players.map(async ({ token, id }, index) => {
        const tabs = origins.map((origin) => new Player(origin, token, id));
        const live = new LiveConnection({ origin: origins[index % 2]!, token, WebSocket });
        const [random, battleIds] = [seededRandom(`crowd/${index}`), [] as string[]];
        try {
          await sleep(3000 * random());
          for (let made = 0; made < VISITS; made++) battleIds.push(...(await visit(tabs, live, random)));
        } finally {
          live.close();
        }
        return battleIds;
      }),
    );
    // Both sides of the race between a cancel and a match were met.
    expect(toldOf.flat().length).toBeGreaterThan(PLAYERS / 2);
    expect(toldOf.flat().length).toBeLessThan(PLAYERS * VISITS);

    // Every result is delivered a second time.
    await runParlor(['republish', 'battles'], cluster.settings);
    await untilHeardAgain(cluster, 'battles');

    for (const [index, player] of players.entries()) {
      const history = (await player.call(listFinishedBattles)).items.toReversed();
      expect(history.map(({ battleId }) => battleId)).toEqual(toldOf[index]);
      expect((await player.call(listActiveBattles)).items).toEqual([]);
      for (const [nth, { opponentId, startedAt }] of history.entries()) {
        expect(opponentId).not.toBe(player.id);
        expect(startedAt >= (history[nth - 1]?.endedAt ?? '')).toBe(true);
      }
      const rating = history.reduce((sum, { ratingChange }) => sum + ratingChange, 1000);
      await eventually(async () => expect((await player.call(getMe)).rating).toBe(rating));
    }
  });

  it('start exactly one battle when the matchers die between pairing and starting', async () => {
    const [ann, bo] = [await newGuest(cluster), await newGuest(cluster)];
    const daemons = (name: 'battles' | 'matchmaking') => cluster.replicasOf(name).map(({ daemon }) => daemon);
    await Promise.all(daemons('battles').map((daemon) => daemon.stop()));
    for (const player of [ann, bo]) await player.call(joinQueue, { mode: 'ranked' });
    await eventually(async () => expect(await sql('SELECT FROM matchmaking.waiting_tickets')).toEqual([]));
    await Promise.all(daemons('matchmaking').map((daemon) => daemon.kill()));
    await Promise.all([...daemons('battles'), ...daemons('matchmaking')].map((daemon) => daemon.start()));

    // Nobody asks matchmaking, so it must finish the job by itself.
    const id = await eventually(async () => (await ann.call(listActiveBattles)).items[0]!.battleId);
    expect([await matchedBattle(ann), await matchedBattle(bo)]).toEqual([id, id]);
    expect((await bo.call(listActiveBattles)).items).toHaveLength(1);
    await surrender(ann, id);
    expect((await bo.call(getBattle, { id })).status).toBe('ended');
    expect(await bo.call(getQueue)).toEqual({ status: 'idle' });
  });
});
