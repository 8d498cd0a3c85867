import { startCluster } from '@parlor/testbed';
import { median, percentile, reportTarget, rounded } from '../figures';
import { meterCpu, total, totalMemoryMb } from '../process-usage';
import { baselineContender } from './baseline-contender';
import type { Contender } from './contender';
import { connectPairs, disconnect, type Pair, playBattle } from './pairs';
import { parlorContender } from './parlor-contender';

const TARGET_SHARE = 0.5;

interface Round {
  readonly movesASecond: number;
  readonly cpuAMove: Record<string, number>;
  readonly p50: number;
  readonly p99: number;
  readonly memoryMb: number;
}

/** Each pair plays battle after battle. The clock stops when the last ends and every service has caught up. */
async function playRound(contender: Contender, pairs: Pair[], seconds: number): Promise<Round> {
  const waits: number[] = [];
  for (const player of pairs.flat()) player.onConfirmed = (ms) => waits.push(ms);
  const [cpuSince, startedAt] = [meterCpu(contender.processes), performance.now()];
  const elapsed = (): number => (performance.now() - startedAt) / 1000;
  await Promise.all(
    pairs.map(async (pair) => {
      while (elapsed() < seconds) await playBattle(contender, pair);
    }),
  );
  await contender.settle();
  return {
    movesASecond: waits.length / elapsed(),
    cpuAMove: Object.fromEntries(
      Object.entries(cpuSince()).map(([name, used]) => [name, used / waits.length]),
    ),
    p50: percentile(waits, 0.5),
    p99: percentile(waits, 0.99),
    memoryMb: totalMemoryMb(contender.processes),
  };
}

function summary(rounds: Round[]): Record<string, number | string> {
  const rates = rounds.map(({ movesASecond }) => rounded(movesASecond));
  return {
    'moves/s': median(rates),
    range: `${Math.min(...rates)}–${Math.max(...rates)}`,
    'CPU µs/move': rounded(median(rounds.map(({ cpuAMove }) => total(cpuAMove)))),
    'p50 ms': rounded(median(rounds.map(({ p50 }) => p50)), 1),
    'p99 ms': rounded(median(rounds.map(({ p99 }) => p99)), 1),
    'memory MB': rounded(median(rounds.map(({ memoryMb }) => memoryMb))),
  };
}

function report(results: { contender: Contender; rounds: Round[] }[]): void {
  console.table(
    Object.fromEntries(results.map(({ contender, rounds }) => [contender.name, summary(rounds)])),
  );
  for (const { contender, rounds } of results) {
    const share = (name: string): string =>
      `${name} ${rounded(median(rounds.map(({ cpuAMove }) => cpuAMove[name] ?? 0)))}`;
    console.log(
      `CPU µs/move in ${contender.name}: ${Object.keys(contender.processes).map(share).join(', ')}`,
    );
  }
  const [ours = NaN, theirs = NaN] = results.map(({ rounds }) =>
    median(rounds.map((round) => round.movesASecond)),
  );
  const ratio = ours / theirs;
  reportTarget(
    `${rounded(ratio, 2)}× the baseline's moves a second`,
    `${TARGET_SHARE}×`,
    ratio >= TARGET_SHARE,
  );
}

export async function benchBattles(options: {
  battles: number;
  seconds: number;
  rounds: number;
}): Promise<void> {
  const cluster = await startCluster();
  const results = [];
  try {
    for (const contender of [await parlorContender(cluster), await baselineContender(cluster.postgres)]) {
      results.push({
        contender,
        pairs: await connectPairs(contender, options.battles),
        rounds: [] as Round[],
      });
    }
    // The contenders take turns, and the first turn of each only warms it up.
    for (let turn = 0; turn <= options.rounds; turn++) {
      for (const { contender, pairs, rounds } of results) {
        const round = await playRound(contender, pairs, options.seconds);
        if (turn > 0) rounds.push(round);
      }
    }
    report(results);
  } finally {
    for (const { contender, pairs } of results) {
      disconnect(pairs);
      await contender.stop();
    }
    await cluster.stop();
  }
}
