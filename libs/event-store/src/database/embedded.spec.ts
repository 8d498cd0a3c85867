import { execFile } from 'node:child_process';
import { cpSync, rmSync } from 'node:fs';
import { join } from 'node:path';
import { promisify } from 'node:util';
import { emptyDatabase, temporaryFolder } from '@parlor/testbed';

const parent = temporaryFolder();
afterAll(() => rmSync(parent, { recursive: true }));

it('gives back the space of deleted rows and of its write-ahead log, while it runs', async () => {
  const folder = join(parent, 'database');
  cpSync(await emptyDatabase(), folder, { recursive: true });
  const args = ['--import=tsx', join(__dirname, '../testing/churn.ts'), folder];
  const { stdout, stderr } = await promisify(execFile)(process.execPath, args);
  const { peak, after, rows } = JSON.parse(stdout);
  expect([rows, stderr]).toEqual([100, '']);
  expect(Math.min(peak.tablesMb, peak.logMb)).toBeGreaterThan(100);
  expect(after.tablesMb).toBeLessThan(2);
  expect(after.logMb).toBeLessThanOrEqual(64);
});
