import { rmSync } from 'node:fs';
import { setTimeout as sleep } from 'node:timers/promises';
import { ParlorApi } from '@parlor/client';
import { act, getBattle, getSystemStatus, startBattle } from '@parlor/contracts';
import { type Cluster, eventually, runParlor, startCluster } from '@parlor/testbed';
import type { Contender } from '../battles/contender';
import { parlorContender, PATIENT } from '../battles/parlor-contender';
import { median, reportTarget, rounded } from '../figures';
import { Load } from '../load/load';
import { rivalOf } from '../load/rival';
import { multiplyBattles, playBattles, runSql } from '../rebuild/history-copies';

const HISTORY = { played: 65, growth: 10 };
const PLAY = { battles: 20, movesASecond: 200, seconds: 4, warmUpSeconds: 10 };
const ROUNDS = 3;
const TARGET_RATIO = 2;
/** Events of the last ten seconds are heard again whatever the history, so each wipe follows a pause. */
const PAUSE_MS = 16_000;
const LONGEST_MS = 600_000;

async function isCatchingUp({ origin, settings }: Cluster): Promise<boolean> {
  const { services } = await new ParlorApi({ origin, token: settings.ADMIN_TOKEN }).call(getSystemStatus);
  return services.some(({ name, backlog }) => name !== 'gateway' && backlog?.catchingUp !== 0);
}

/** Passes a turn to the AI. Returns a way to wait for its answer, which gives the milliseconds that it took. */
async function passToAi(
  player: ParlorApi,
  beforePassing?: () => Promise<unknown>,
): Promise<() => Promise<number>> {
  const { id } = await player.call(startBattle, { opponent: { ai: 'novice' } });
  async function myTurn(): Promise<number> {
    for (; ; await sleep(5)) {
      const view = await eventually(() => player.call(getBattle, { id }));
      if (view.currentSeat === view.seat) return view.version;
    }
  }
  const expectedVersion = await myTurn();
  await beforePassing?.();
  await player.call(act, { id, expectedVersion, action: { type: 'endTurn' } });
  return async () => {
    const began = performance.now();
    await myTurn();
    return performance.now() - began;
  };
}

/** From JetStream's return, empty, until a lost turn of the AI is played and every service has caught up. */
async function secondsToRecover(cluster: Cluster, player: ParlorApi): Promise<number> {
  const { nats } = cluster;
  const opponents = cluster.replicasOf('opponents')[0]?.daemon.pid ?? NaN;
  await sleep(PAUSE_MS);
  const answer = await passToAi(player, async () => process.kill(opponents, 'SIGSTOP'));
  await sleep(1000);
  await nats.daemon.kill();
  rmSync(nats.folder, { recursive: true });
  await nats.daemon.start();
  const began = performance.now();
  process.kill(opponents, 'SIGCONT');
  await answer();
  while (await isCatchingUp(cluster).catch(() => true)) await sleep(100);
  return (performance.now() - began) / 1000;
}

async function measureWipes(cluster: Cluster, player: ParlorApi): Promise<void> {
  const seconds: number[] = [];
  for (let size = 0; size < 2; size++) {
    await multiplyBattles(cluster.postgres.url, HISTORY.growth);
    await runSql(cluster.postgres.url, 'VACUUM ANALYZE');
    const rounds: number[] = [];
    while (rounds.length < ROUNDS) rounds.push(await secondsToRecover(cluster, player));
    seconds.push(median(rounds));
  }
  const [small = NaN, large = NaN] = seconds;
  const figure = `Recovery from a wiped stream: ${rounded(small, 1)} s, and with ten times the history ${rounded(large, 1)} s`;
  reportTarget(figure, `within ${TARGET_RATIO}×`, large / small <= TARGET_RATIO);
}

async function measurePlay(cluster: Cluster, contender: Contender, player: ParlorApi): Promise<void> {
  const load = await new Load(rivalOf(contender)).seat(PLAY.battles);
  await load.atRate(PLAY.movesASecond, PLAY.warmUpSeconds);
  /** The medians of some rounds, each of which must begin and end while `isUnderWay`. */
  async function waits(isUnderWay: () => Promise<boolean>): Promise<{ move: number; ai: number }> {
    const [moves, turns]: [number[], number[]] = [[], []];
    while (moves.length < ROUNDS) {
      const round = load.atRate(PLAY.movesASecond, PLAY.seconds);
      for (let turn = 0; turn < 3; turn++) {
        turns.push(
          await (
            await passToAi(new ParlorApi({ ...player.options, token: (await contender.enrol()).token }))
          )(),
        );
        await sleep(500);
      }
      moves.push((await round).p99);
      if (!(await isUnderWay())) throw new Error('The work ended before it was measured.');
    }
    return { move: median(moves), ai: median(turns) };
  }
  const quiet = await waits(async () => !(await isCatchingUp(cluster)));
  const report = (during: string, { move, ai }: typeof quiet): void =>
    reportTarget(
      `During ${during}: a move's p99 ${rounded(move / quiet.move, 2)}× (${rounded(quiet.move, 1)} to ${rounded(move, 1)} ms), ` +
        `an AI's turn ${rounded(ai / quiet.ai, 2)}× (${rounded(quiet.ai)} to ${rounded(ai)} ms)`,
      `within ${TARGET_RATIO}×`,
      Math.max(move / quiet.move, ai / quiet.ai) <= TARGET_RATIO,
    );

  let isRebuilding = true;
  const rebuilds = (async () => {
    while (isRebuilding) {
      const { code, stderr } = await runParlor(['rebuild', 'battles'], cluster.settings, LONGEST_MS);
      if (code !== 0) throw new Error(stderr);
    }
  })();
  report('rebuilds', await waits(async () => true));
  isRebuilding = false;
  await rebuilds;

  await runParlor(['republish', 'battles'], cluster.settings);
  while (!(await isCatchingUp(cluster))) await sleep(100);
  report('a backfill of every consumer', await waits(() => isCatchingUp(cluster)));
  load.leave();
}

/** What a lost stream, a backfill and a rebuild cost the players, with 650 and 6,500 battles behind them. */
export async function benchRecovery(): Promise<void> {
  const cluster = await startCluster({ settings: PATIENT });
  try {
    const contender = await parlorContender(cluster);
    await playBattles(contender, HISTORY.played);
    const player = new ParlorApi({ origin: cluster.origin, token: (await contender.enrol()).token });
    await measureWipes(cluster, player);
    await measurePlay(cluster, contender, player);
    await contender.stop();
  } finally {
    await cluster.stop();
  }
}
