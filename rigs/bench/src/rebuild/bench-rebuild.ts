import { spawn } from 'node:child_process';
import { once } from 'node:events';
import { type Cluster, startCluster } from '@parlor/testbed';
import { parlorContender } from '../battles/parlor-contender';
import { median, reportTarget, rounded } from '../figures';
import { peakResidentMb } from '../process-usage';
import { multiplyBattles, playBattles, runSql } from './history-copies';

/** The smaller log holds each battle played this many times, so that it is many pages long. */
const COPIES = 5;
const GROWTH = 10;
const TARGETS = { megabytes: 1.5, seconds: 12 } as const;

type Cost = Record<keyof typeof TARGETS | 'commits', number>;

async function play(cluster: Cluster, battles: number): Promise<void> {
  const contender = await parlorContender(cluster);
  await playBattles(contender, battles);
  await contender.stop();
  await Promise.all(cluster.daemons.map((daemon) => daemon.stop()));
}

/** Returns the URL of a copy of the database with a longer log. */
async function multiplied(played: string, copies: number): Promise<string> {
  const url = played.replace(/\w+$/, `times${copies}`);
  await runSql(played, `CREATE DATABASE times${copies} TEMPLATE postgres`);
  await multiplyBattles(url, copies);
  return url;
}

/** Timed from the first line of progress, because the start of Node would flatter the ratio. */
async function rebuild(DATABASE_URL: string): Promise<Cost> {
  await runSql(DATABASE_URL, 'VACUUM ANALYZE');
  const child = spawn(process.execPath, ['bin/parlor.js', 'rebuild', 'battles'], {
    env: { DATABASE_URL },
    stdio: ['ignore', 'pipe', 'inherit'],
  });
  let [output, began, seconds, megabytes] = ['', 0, 0, 0];
  const watch = setInterval(() => (megabytes = Math.max(megabytes, peakResidentMb(child.pid ?? 0))), 20);
  child.stdout.on('data', (text: Buffer) => {
    began ||= performance.now();
    [output, seconds] = [output + text.toString(), (performance.now() - began) / 1000];
  });
  await once(child, 'close');
  clearInterval(watch);
  if (child.exitCode !== 0) throw new Error('The rebuild failed.');
  return { commits: Number(/from (\d+) commits/.exec(output)?.[1]), seconds, megabytes };
}

export async function benchRebuild({ battles, rounds }: { battles: number; rounds: number }): Promise<void> {
  const cluster = await startCluster();
  try {
    await play(cluster, battles);
    const small = await multiplied(cluster.postgres.url, COPIES);
    const large = await multiplied(cluster.postgres.url, COPIES * GROWTH);
    const costs: [Cost, Cost][] = [];
    while (costs.length < rounds) costs.push([await rebuild(small), await rebuild(large)]);
    const medians = (figure: keyof Cost): number[] =>
      ([0, 1] as const).map((size) => median(costs.map((pair) => pair[size][figure])));

    console.log(`parlor rebuild battles, from ${medians('commits').join(' and then ')} commits:`);
    for (const figure of ['megabytes', 'seconds'] as const) {
      const [before = NaN, after = NaN] = medians(figure);
      reportTarget(
        `${rounded(before, 1)} ${figure}, then ${rounded(after, 1)}, or ${rounded(after / before, 2)}×`,
        `under ${TARGETS[figure]}×`,
        after / before < TARGETS[figure],
      );
    }
  } finally {
    await cluster.stop();
  }
}
