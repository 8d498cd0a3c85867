/** Up to this many turns may wait for each thread before any is searched less. */
const EASY_BACKLOG = 8;
const LEAST_EFFORT = 0.05;
const SHORT_OF_TIME_MS = 5000;

/** The share of its budget that a turn gets. It shrinks as the queue grows, so the wait stays about level. */
export function effortFor(waitingPerThread: number, msLeft: number): number {
  if (waitingPerThread > 0 && msLeft < SHORT_OF_TIME_MS) return LEAST_EFFORT;
  return Math.max(LEAST_EFFORT, Math.min(1, EASY_BACKLOG / waitingPerThread));
}
