import { setTimeout as sleep } from 'node:timers/promises';
import { ParlorApi } from '@parlor/client';
import { startBattle } from '@parlor/contracts';
import { startCluster } from '@parlor/testbed';
import type { Contender } from '../battles/contender';
import { connectPairs, disconnect, type Pair, playBattle } from '../battles/pairs';
import { parlorContender } from '../battles/parlor-contender';
import type { SocketPlayer } from '../battles/socket-player';
import { median, percentile, reportTarget, rounded } from '../figures';
import { benchTurnCost } from './turn-cost';

const AI_BATTLES = 100;
/** A quick person takes one to three seconds over each action. */
const humanPace = (): number => 1000 + 2000 * Math.random();
/** The measured pair moves much faster, to give a p99 enough samples, but leaves the servers idle in between. */
const MEASURED_PACE_MS = 10;
const TARGET_RATIO = 2;

async function humanWaits(contender: Contender, pair: Pair, seconds: number): Promise<number[]> {
  const waits: number[] = [];
  for (const player of pair) player.onConfirmed = (ms) => waits.push(ms);
  for (const end = performance.now() + seconds * 1000; performance.now() < end;)
    await playBattle(contender, pair);
  return waits;
}

/** Keeps every player in a battle against the Enlightened AI while `measure` runs. */
async function amidAiBattles<T>(
  origin: string,
  players: SocketPlayer[],
  measure: () => Promise<T>,
): Promise<T> {
  let running = true;
  const playing = Promise.all(
    players.map(async (player) => {
      const api = new ParlorApi({ origin, token: player.entrant.token });
      player.pauseMs = humanPace;
      await sleep(humanPace());
      while (running)
        await player.play((await api.call(startBattle, { opponent: { ai: 'enlightened' } })).id);
    }),
  );
  const measured = sleep(5000).then(measure);
  await Promise.race([measured, playing]);
  running = false;
  for (const player of players) player.pauseMs = () => 0;
  await playing;
  return measured;
}

export async function benchAi({ seconds, rounds }: { seconds: number; rounds: number }): Promise<void> {
  benchTurnCost();
  const cluster = await startCluster();
  try {
    const contender = await parlorContender(cluster);
    const pairs = await connectPairs(contender, 1 + AI_BATTLES / 2);
    const [measured, ...others] = pairs as [Pair, ...Pair[]];
    for (const player of measured) player.pauseMs = () => MEASURED_PACE_MS;
    const measure = (): Promise<number[]> => humanWaits(contender, measured, seconds);
    const [alone, amid]: [number[], number[]] = [[], []];
    // The two take turns, and the first turn only warms them up.
    for (let turn = 0; turn <= rounds; turn++) {
      await contender.settle();
      const waits = {
        alone: await measure(),
        amid: await amidAiBattles(cluster.origin, others.flat(), measure),
      };
      if (turn === 0) continue;
      alone.push(...waits.alone);
      amid.push(...waits.amid);
    }
    disconnect(pairs);
    await contender.stop();
    const row = (waits: number[]): object => ({
      moves: waits.length,
      'p50 ms': rounded(median(waits), 1),
      'p99 ms': rounded(percentile(waits, 0.99), 1),
    });
    console.table({ 'a human battle alone': row(alone), [`amid ${AI_BATTLES} AI battles`]: row(amid) });
    const ratio = percentile(amid, 0.99) / percentile(alone, 0.99);
    reportTarget(
      `${rounded(ratio, 2)}× the p99 without them`,
      `within ${TARGET_RATIO}×`,
      ratio <= TARGET_RATIO,
    );
  } finally {
    await cluster.stop();
  }
}
