import { execFile } from 'node:child_process';
import { createHash, randomUUID } from 'node:crypto';
import { cpSync, existsSync, mkdirSync, readFileSync, renameSync, rmSync } from 'node:fs';
import { join, resolve } from 'node:path';
import { promisify } from 'node:util';
import { migrate } from './parlor-process';

/** Making a PGlite database takes seconds, so it is done once and then copied. */
async function template(
  within: string,
  name: string,
  make: (folder: string) => Promise<unknown>,
): Promise<string> {
  const [kept, draft] = [resolve(within, name), resolve(within, randomUUID())];
  if (existsSync(kept)) return kept;
  mkdirSync(draft, { recursive: true });
  await make(draft);
  if (!existsSync(kept)) renameSync(join(draft, 'database'), kept);
  rmSync(draft, { recursive: true });
  return kept;
}

const CREATE = `require('@electric-sql/pglite').PGlite.create(process.argv[1]).then((made) => made.close())`;

/** The folder of a PGlite database with no tables. It lasts as long as the install. */
export const emptyPglite = (): Promise<string> =>
  template('node_modules/.cache/parlor', 'empty-database', (folder) =>
    promisify(execFile)(process.execPath, ['-e', CREATE, join(folder, 'database')]),
  );

/** The same with every service's tables, for this build: its entry names each chunk by a hash of the contents. */
export function migratedPglite(): Promise<string> {
  const build = createHash('sha256').update(readFileSync('dist/server/main.mjs')).digest('hex');
  return template('dist/templates', build, async (DATA_DIR) => {
    cpSync(await emptyPglite(), join(DATA_DIR, 'database'), { recursive: true });
    await migrate({ DATA_DIR });
  });
}
