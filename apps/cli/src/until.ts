import { setTimeout as sleep } from 'node:timers/promises';
import { StartupError } from '@parlor/service-kit';

const PATIENCE_MS = 60_000;
const BETWEEN_LOOKS_MS = 20;

export async function until<Found>(what: string, look: () => Promise<Found | false>): Promise<Found> {
  for (const began = performance.now(); performance.now() - began < PATIENCE_MS;) {
    await sleep(BETWEEN_LOOKS_MS);
    const found = await look();
    if (found !== false) return found;
  }
  throw new StartupError(`Parlor gave up, after a minute of waiting for ${what}.`);
}
