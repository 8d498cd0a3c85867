import { type Cluster, type ClusterOptions, startCluster } from './cluster';
import type { Deployment } from './deployment';
import { missingServers } from './programs';
import { migratedDatabase } from './shared-postgres';
import { startSolo } from './solo';

export type Mode = 'solo' | 'cluster';

/** Both, where the servers are installed. `PARLOR_MODES=solo` picks one, for a quick run. */
export function availableModes(): Mode[] {
  const possible: Mode[] = missingServers() ? ['solo'] : ['solo', 'cluster'];
  return possible.filter((mode) => process.env.PARLOR_MODES?.includes(mode) ?? true);
}

/** On the shared Postgres. Name in `replicas` each service that a test will stop or look into. */
export const startSmallCluster = async (options: ClusterOptions = {}): Promise<Cluster> =>
  startCluster({ compact: true, database: await migratedDatabase(), ...options });

export const deploy = (mode: Mode, options: ClusterOptions = {}): Promise<Deployment> =>
  mode === 'solo' ? startSolo(options.settings, options.onOutput) : startSmallCluster(options);
