import { spawnSync } from 'node:child_process';
import { existsSync, mkdirSync, readFileSync, rmSync } from 'node:fs';
import { findChromium, findProgram, missingServers, missingSmallDisk } from '@parlor/testbed';

interface Totals {
  numPassedTests: number;
  numFailedTests: number;
  numPendingTests: number;
  numTodoTests: number;
  numRuntimeErrorTestSuites: number;
}

const [projects = '', ...jestArgs] = process.argv.slice(2);
const REPORT = `test-results/jest-${projects.replaceAll(',', '-')}.json`;
mkdirSync('test-results', { recursive: true });
rmSync(REPORT, { force: true });

const jest = [
  'node_modules/jest/bin/jest.js',
  '--selectProjects',
  ...projects.split(','),
  '--maxWorkers=3',
  '--json',
  `--outputFile=${REPORT}`,
];
const { status } = spawnSync(process.execPath, [...jest, ...jestArgs], { stdio: 'inherit' });

const totals = existsSync(REPORT) ? (JSON.parse(readFileSync(REPORT, 'utf8')) as Totals) : undefined;
const skipped = totals ? totals.numPendingTests + totals.numTodoTests : 0;
let failed = totals ? totals.numFailedTests + totals.numRuntimeErrorTestSuites : 0;
// A crash, or an error outside any test, must not read as "0 failed".
if (status !== 0) failed ||= 1;

if (skipped > 0) {
  console.log(`\n${skipped} tests were left out.`);
  const servers = missingServers();
  if (servers) console.log(`The cluster tests need real servers. ${servers}`);
  if (!findProgram('pgbouncer')) console.log('The tests behind a pooler need PgBouncer. Install pgbouncer.');
  const disk = missingSmallDisk();
  if (disk) console.log(`The tests of a full disk did not run. ${disk}`);
  if (!findChromium())
    console.log('The browser tests need Chromium. Install it, or set CHROMIUM to its path.');
  if (process.env.PARLOR_REQUIRE_ALL) failed += skipped;
}

console.log(`${totals?.numPassedTests ?? 0} passed, ${failed} failed`);
process.exitCode = failed > 0 ? 1 : 0;
