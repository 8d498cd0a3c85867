import type { Database } from './database';
import type { Report } from './disk-space';

/** Loaded on demand, so that a cluster's processes never pay for PGlite. */
export const openEmbedded = async (folder: string, report: Report): Promise<Database> =>
  (await import('./embedded')).openPglite(folder, report);
