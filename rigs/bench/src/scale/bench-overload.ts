import { execFileSync } from 'node:child_process';
import { cpus } from 'node:os';
import { median, percentile, reportTarget, rounded } from '../figures';
import type { LoadOptions, Round } from '../load/load';
import { withParlor } from '../load/with-parlor';
import { family } from '../process-usage';

const TIMES_CAPACITY = 3;
const MIN_SHARE = 0.7;
/** More than a gateway lets wait at once, since a battle has one move under way at most. */
const CROWD = 4000;
/** Seating the crowd is the rest of the warm-up. */
const WARM_UP_SECONDS = 30;

function pin(pid: number, cores: string): void {
  try {
    execFileSync('taskset', ['--all-tasks', '--cpu-list', '--pid', cores, String(pid)], { stdio: 'ignore' });
  } catch (error) {
    // One of Postgres's connections may just have closed.
    if ((error as { code?: string }).code === 'ENOENT') throw error;
  }
}

const middle = (rounds: readonly Round[], figure: (round: Round) => number): number =>
  rounded(median(rounds.map(figure)));

/** The servers get one core and the players the rest, or the players could not outrun them. */
export const benchOverload = ({ battles, seconds, rounds }: LoadOptions): Promise<void> =>
  withParlor({}, async (newLoad, { processes }) => {
    const steady = await newLoad().seat(battles);
    await steady.flatOut(WARM_UP_SECONDS);
    const flood = await newLoad().seatStaggered(CROWD, { mayBeShed: true });
    const lastCore = cpus().length - 1;
    for (const pid of Object.values(processes).flat().flatMap(family)) pin(pid, '0');
    pin(process.pid, `1-${lastCore}`);
    const [peaks, floods]: [Round[], Round[]] = [[], []];
    for (let turn = 0; turn < rounds; turn++) {
      peaks.push(await steady.flatOut(2 * seconds));
      // Long, since its first moments only fill the gateway's allowance of waiting calls.
      const rate = TIMES_CAPACITY * middle(peaks, (round) => round.confirmedASecond);
      floods.push(await flood.atRate(rate, 4 * seconds));
    }
    pin(process.pid, `0-${lastCore}`);
    const [peak, kept] = [
      middle(peaks, (round) => round.confirmedASecond),
      middle(floods, (round) => round.confirmedASecond),
    ];
    console.table({
      'peak moves/s': peak,
      'due a second': TIMES_CAPACITY * peak,
      'sent a second': middle(floods, (round) => round.sentASecond),
      'confirmed a second': kept,
      'confirmed p99 ms': middle(floods, (round) => round.p99),
      'refused %': middle(floods, (round) => round.refusedShare * 100),
      'refused p50 ms': middle(floods, (round) => median(round.refusals)),
      'refused p99 ms': middle(floods, (round) => percentile(round.refusals, 0.99)),
      'timed out, in all': floods.reduce((sum, { timeouts }) => sum + timeouts, 0),
    });
    reportTarget(`${rounded(kept / peak, 2)}× the peak`, `at least ${MIN_SHARE}×`, kept / peak >= MIN_SHARE);
  });
