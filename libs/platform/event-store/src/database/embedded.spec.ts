import { execFile } from 'node:child_process';
import { cpSync, rmSync } from 'node:fs';
import { join } from 'node:path';
import { promisify } from 'node:util';
import {
  Daemon,
  emptyPglite,
  eventually,
  missingSmallDisk,
  SmallDisk,
  temporaryFolder,
} from '@parlor/testbed';

const parent = temporaryFolder();
afterAll(() => rmSync(parent, { recursive: true }));

it('gives back the space of deleted rows and of its write-ahead log, while it runs', async () => {
  const folder = join(parent, 'database');
  cpSync(await emptyPglite(), folder, { recursive: true });
  const args = ['--import=tsx', join(__dirname, '../testing/churn.ts'), folder];
  const { stdout, stderr } = await promisify(execFile)(process.execPath, args);
  const { peak, after, rows } = JSON.parse(stdout);
  expect([rows, stderr]).toEqual([100, '']);
  expect(Math.min(peak.tablesMb, peak.logMb)).toBeGreaterThan(100);
  expect(after.tablesMb).toBeLessThan(2);
  expect(after.logMb).toBeLessThanOrEqual(64);
});

(missingSmallDisk() ? it.skip : it)(
  'uses its reserve on a full disk, then exits with the cause and can reopen',
  async () => {
    const disk = new SmallDisk(200);
    const folder = join(disk.folder, 'database');
    cpSync(await emptyPglite(), folder, { recursive: true });
    const args = ['--import=tsx', join(__dirname, '../testing/overflow.ts'), folder];
    const program = new Daemon({ command: process.execPath, args, ready: /open/, stopSignal: 'SIGKILL' });
    try {
      await program.start();
      disk.fill();
      process.kill(program.pid!, 'SIGUSR2');
      await eventually(() => expect(program.exitCode).toBe(1));
      // One file of the log holds 16 MB, so this took a second one.
      expect(program.output).toContain('wrote 17 MB');
      expect(program.output).toMatch(/is full .*Make room, and start Parlor again/);
      disk.makeRoom();
      await program.start();
    } finally {
      await program.stop();
      disk.remove();
    }
  },
);
