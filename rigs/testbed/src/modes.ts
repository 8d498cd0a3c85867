import { startCluster } from './cluster';
import type { Deployment } from './deployment';
import type { Environment } from './parlor-process';
import { missingServers } from './programs';
import { startSolo } from './solo';

export type Mode = 'solo' | 'cluster';

/** Both, where the servers are installed. `PARLOR_MODES=solo` picks one, for a quick run. */
export function availableModes(): Mode[] {
  const possible: Mode[] = missingServers() ? ['solo'] : ['solo', 'cluster'];
  return possible.filter((mode) => process.env.PARLOR_MODES?.includes(mode) ?? true);
}

export const deploy = (
  mode: Mode,
  settings?: Environment,
  onOutput?: (text: string) => void,
): Promise<Deployment> =>
  mode === 'solo' ? startSolo(settings, onOutput) : startCluster({ settings, onOutput });
