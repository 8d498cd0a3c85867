import { setTimeout as sleep } from 'node:timers/promises';
import { startCluster } from '@parlor/testbed';
import type { Contender } from '../battles/contender';
import { connectPairs, disconnect, type Pair, playBattle } from '../battles/pairs';
import { parlorContender } from '../battles/parlor-contender';
import { afterPause } from '../battles/player';
import { median, percentile, reportTarget, rounded } from '../figures';
import { meterCpu, type Processes, total, totalMemoryMb } from '../process-usage';

const BATTLES = 5000;
const ARRIVAL_MS = 60_000;
const MEASURED_MS = 60_000;
const MAX_KB = 50;

/** Two to eight seconds over each action, which makes a battle last about four minutes. */
const thinkingTime = (): number => 2000 + 6000 * Math.random();

const memoryOf = (processes: Processes): Record<string, number> =>
  Object.fromEntries(Object.entries(processes).map(([name, pids]) => [name, totalMemoryMb({ pids })]));

/** Any refusal, or a socket that closes, rejects. */
async function keepPlaying(contender: Contender, pair: Pair, isOver: () => boolean): Promise<void> {
  await sleep(Math.random() * ARRIVAL_MS);
  while (!isOver()) await playBattle(contender, pair);
}

async function measure(contender: Contender): Promise<void> {
  const { processes } = contender;
  const empty = memoryOf(processes);
  const pairs = await connectPairs(contender, BATTLES);
  let [waits, isOver]: [number[], boolean] = [[], false];
  for (const player of pairs.flat()) {
    player.pace = afterPause(thinkingTime);
    player.onConfirmed = (ms) => waits.push(ms);
  }
  const playing = Promise.all(pairs.map((pair) => keepPlaying(contender, pair, () => isOver)));
  await Promise.race([playing, sleep(ARRIVAL_MS)]);
  waits = [];
  const cpuSince = meterCpu(processes);
  await Promise.race([playing, sleep(MEASURED_MS)]);
  const [used, full] = [cpuSince(), memoryOf(processes)];
  isOver = true;
  disconnect(pairs);

  const grown = (...names: string[]): number =>
    1024 * names.reduce((sum, name) => sum + (full[name] ?? 0) - (empty[name] ?? 0), 0);
  const row = (name: string): object => ({
    'CPU µs/move': rounded((used[name] ?? 0) / waits.length),
    'grew by MB': rounded(grown(name) / 1024),
  });
  console.table(Object.fromEntries(Object.keys(processes).map((name) => [name, row(name)])));
  console.log(
    `${2 * BATTLES} players made ${rounded((1000 * waits.length) / MEASURED_MS)} moves a second with no error:`,
    `${rounded(total(used) / waits.length)} µs of CPU each, p50 ${rounded(median(waits))} ms, p99 ${rounded(percentile(waits, 0.99))} ms.`,
  );
  const [socket, battle] = [grown('gateway', 'nats') / (2 * BATTLES), grown('battles') / BATTLES];
  reportTarget(
    `${rounded(socket, 1)} KB a socket, in the gateway and NATS`,
    `under ${MAX_KB}`,
    socket < MAX_KB,
  );
  reportTarget(`${rounded(battle, 1)} KB a battle, in battles`, `under ${MAX_KB}`, battle < MAX_KB);
}

/** Ten thousand guests play at a human pace, on the real clock. Memory is counted from the empty cluster. */
export async function benchCrowd(): Promise<void> {
  const cluster = await startCluster();
  try {
    const contender = await parlorContender(cluster);
    await measure(contender).finally(contender.stop);
  } finally {
    await cluster.stop();
  }
}
