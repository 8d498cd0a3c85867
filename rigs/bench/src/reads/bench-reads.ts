import { ParlorApi } from '@parlor/client';
import { listCollection, listDecks } from '@parlor/contracts';
import { type Cluster, startCluster } from '@parlor/testbed';
import type { Contender } from '../battles/contender';
import { connectPairs, disconnect, type Pair, playBattle } from '../battles/pairs';
import { parlorContender } from '../battles/parlor-contender';
import { median, reportTarget, rounded } from '../figures';
import { meterCpu, total } from '../process-usage';

const PAIRS = 100;
const READING_PAIRS = 5;
const BATTLES_EACH = 5;
const READS_EACH = 100;
const GROWTH = 10;
const TARGET_RATIO = 1.5;

interface World {
  readonly contender: Contender;
  readonly readers: ParlorApi[];
}

/** At ten times the scale there are ten times the players and battles, and each reader has played ten times as many. */
async function populate(cluster: Cluster, scale: number): Promise<World> {
  const contender = await parlorContender(cluster);
  const playAll = async (pairs: Pair[], battles: number): Promise<Pair[]> => {
    for (let played = 0; played < battles; played++)
      await Promise.all(pairs.map((pair) => playBattle(contender, pair)));
    disconnect(pairs);
    await contender.settle();
    return pairs;
  };
  const reading = await playAll(await connectPairs(contender, READING_PAIRS), BATTLES_EACH * scale);
  for (let group = 0; group < scale; group++)
    await playAll(await connectPairs(contender, PAIRS), BATTLES_EACH);
  const readers = reading
    .flat()
    .map(({ entrant: { token } }) => new ParlorApi({ origin: cluster.origin, token }));
  return { contender, readers };
}

async function cpuARead(
  { contender, readers }: World,
  list: typeof listCollection | typeof listDecks,
): Promise<number> {
  const cpuSince = meterCpu(contender.processes);
  await Promise.all(
    readers.map(async (reader) => {
      for (let read = 0; read < READS_EACH; read++) await reader.call(list);
    }),
  );
  return total(cpuSince()) / (readers.length * READS_EACH);
}

export async function benchReads(rounds: number): Promise<void> {
  const clusters = [await startCluster(), await startCluster()] as const;
  try {
    const worlds = [await populate(clusters[0], 1), await populate(clusters[1], GROWTH)];
    for (const list of [listCollection, listDecks]) {
      const costs: number[][] = [[], []];
      for (let turn = 0; turn <= rounds; turn++) {
        for (const [index, world] of worlds.entries()) costs[index]?.push(await cpuARead(world, list));
      }
      const [small = NaN, large = NaN] = costs.map(([_warmUp, ...measured]) => median(measured));
      const figure = `GET ${list.http?.path}: ${rounded(small)} µs of CPU, then ${rounded(large)} at ${GROWTH}× the scale`;
      reportTarget(
        `${figure}, or ${rounded(large / small, 2)}×`,
        `${TARGET_RATIO}×`,
        large / small <= TARGET_RATIO,
      );
    }
    for (const { contender } of worlds) await contender.stop();
  } finally {
    for (const cluster of clusters) await cluster.stop();
  }
}
