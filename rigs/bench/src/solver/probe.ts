// Run by bench-solver in a process of its own: measures the layout on standard input.
import { readFileSync } from 'node:fs';
import { boardOf, type Layout } from '@parlor/puzzle-rules';
import { plainSearch, solve } from '@parlor/puzzle-solver';

export interface ProbeRequest {
  readonly layout: Layout;
  readonly search: 'solver' | 'plain';
}

export interface ProbeReply {
  readonly answer: number | string;
  /** Processor time of one search, so that other work on the machine does not count. */
  readonly ms: number;
  /** The whole process's peak resident memory after its first search. */
  readonly peakMb: number;
}

const WARM_UP_MS = 100;
const MEASURE_MS = 100;

const { layout, search } = JSON.parse(readFileSync(0, 'utf8')) as ProbeRequest;
const board = boardOf(layout);

function run(): number | string {
  if (search === 'plain') return plainSearch(board) ?? 'unsolvable';
  const verdict = solve(board);
  return verdict.status === 'solved' ? verdict.moves.length : verdict.status;
}

function cpuMs(): number {
  const { user, system } = process.cpuUsage();
  return (user + system) / 1000;
}

function averageMs(atLeastMs: number): number {
  const start = cpuMs();
  let runs = 0;
  for (; cpuMs() - start < atLeastMs; runs++) run();
  return (cpuMs() - start) / runs;
}

/** On Linux, maxRSS starts from the parent's peak; VmHWM is this process's own. */
function peakKb(): number {
  if (process.platform !== 'linux') return process.resourceUsage().maxRSS;
  return Number(/VmHWM:\s*(\d+)/.exec(readFileSync('/proc/self/status', 'utf8'))?.[1]);
}

const start = cpuMs();
const answer = run();
const firstMs = cpuMs() - start;
const peakMb = peakKb() / 1024;
// A long search warms itself up.
const isLong = firstMs > 10 * WARM_UP_MS;
if (!isLong) averageMs(WARM_UP_MS);
const reply: ProbeReply = { answer, peakMb, ms: isLong ? firstMs : averageMs(MEASURE_MS) };
console.log(JSON.stringify(reply));
