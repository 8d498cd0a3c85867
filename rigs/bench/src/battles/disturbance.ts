import { startCluster } from '@parlor/testbed';
import { median, percentile, reportTarget, rounded } from '../figures';
import type { Contender } from './contender';
import { connectPairs, disconnect, type Pair, playBattle } from './pairs';
import { parlorContender } from './parlor-contender';
import { afterPause } from './player';
import type { SocketPlayer } from './socket-player';

/** The measured pair moves fast, to give a p99 enough samples, but leaves the servers idle in between. */
const MEASURED_PACE_MS = 10;
const TARGET_RATIO = 2;

/** Other work on the same cluster. */
export interface Disturbance {
  readonly name: string;
  readonly pairs: number;
  /** Keeps the players at it while `measure` runs. */
  during(origin: string, players: SocketPlayer[], measure: () => Promise<number[]>): Promise<number[]>;
}

async function humanWaits(contender: Contender, pair: Pair, seconds: number): Promise<number[]> {
  const waits: number[] = [];
  for (const player of pair) player.onConfirmed = (ms) => waits.push(ms);
  const end = performance.now() + seconds * 1000;
  while (performance.now() < end) await playBattle(contender, pair);
  return waits;
}

const row = (waits: number[]): object => ({
  moves: waits.length,
  'p50 ms': rounded(median(waits), 1),
  'p99 ms': rounded(percentile(waits, 0.99), 1),
});

/** How much longer the moves of one battle between people take amid a disturbance than alone. */
export async function benchDisturbance(
  disturbance: Disturbance,
  { seconds, rounds }: { seconds: number; rounds: number },
): Promise<void> {
  const cluster = await startCluster();
  try {
    const contender = await parlorContender(cluster);
    const pairs = await connectPairs(contender, 1 + disturbance.pairs);
    const [measured, ...others] = pairs as [Pair, ...Pair[]];
    for (const player of measured) player.pace = afterPause(() => MEASURED_PACE_MS);
    const measure = (): Promise<number[]> => humanWaits(contender, measured, seconds);
    const [alone, amid]: [number[], number[]] = [[], []];
    // The two take turns, and the first turn only warms them up.
    for (let turn = 0; turn <= rounds; turn++) {
      await contender.settle();
      const waits = {
        alone: await measure(),
        amid: await disturbance.during(cluster.origin, others.flat(), measure),
      };
      if (turn === 0) continue;
      alone.push(...waits.alone);
      amid.push(...waits.amid);
    }
    disconnect(pairs);
    await contender.stop();
    console.table({ 'a human battle alone': row(alone), [`amid ${disturbance.name}`]: row(amid) });
    const ratio = percentile(amid, 0.99) / percentile(alone, 0.99);
    reportTarget(`${rounded(ratio, 2)}× the p99 alone`, `within ${TARGET_RATIO}×`, ratio <= TARGET_RATIO);
  } finally {
    await cluster.stop();
  }
}
