import { seededRandom } from '@parlor/card-ai';
import { pairTickets, type Queued, RATING } from '@parlor/rating-rules';
import { median, reportTarget, rounded } from '../figures';

const SIZES = [10_000, 100_000];
const TICKETS_A_ROUND = 1_000_000;
const ROUNDS = 9;
const LONGEST_WAIT_MS = 300_000;
const TARGET_RATIO = 15;

/** Ratings in a bell around the starting one, and waits of up to five minutes. */
function queueOf(length: number): Queued[] {
  const random = seededRandom(`queue/${length}`);
  return Array.from({ length }, (_, index) => ({
    rating: Math.floor((RATING.start * (random() + random() + random() + random())) / 2),
    queuedAt: (index * LONGEST_WAIT_MS) / length,
  }));
}

function msAPass(queue: Queued[]): number {
  const [passes, startedAt] = [TICKETS_A_ROUND / queue.length, performance.now()];
  for (let pass = 0; pass < passes; pass++) pairTickets(queue, LONGEST_WAIT_MS);
  return (performance.now() - startedAt) / passes;
}

export function benchPairing(): void {
  const queues = SIZES.map(queueOf);
  const rounds = Array.from({ length: ROUNDS }, () => queues.map(msAPass));
  const [small = NaN, large = NaN] = SIZES.map((_, size) =>
    median(rounds.map((round) => round[size] ?? NaN)),
  );
  const figure = `${SIZES[0]} tickets: ${rounded(small, 2)} ms; ${SIZES[1]}: ${rounded(large, 2)} ms`;
  reportTarget(
    `${figure}, or ${rounded(large / small, 1)}×`,
    `${TARGET_RATIO}×`,
    large / small <= TARGET_RATIO,
  );
}
