import { type ClusterOptions, startCluster } from '@parlor/testbed';
import { parlorContender, PATIENT } from '../battles/parlor-contender';
import { Load } from './load';
import { type Rival, rivalOf } from './rival';

/** Runs `measure` on a cluster of its own, and stops the players of each load that it made. */
export async function withParlor<Result>(
  options: ClusterOptions,
  measure: (newLoad: () => Load, rival: Rival) => Promise<Result>,
): Promise<Result> {
  const cluster = await startCluster({ settings: PATIENT, ...options });
  const loads: Load[] = [];
  try {
    const rival = rivalOf(await parlorContender(cluster));
    try {
      return await measure(() => loads[loads.push(new Load(rival)) - 1] as Load, rival);
    } finally {
      for (const load of loads) load.leave();
      await rival.stop();
    }
  } finally {
    await cluster.stop();
  }
}
