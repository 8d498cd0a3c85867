import type { LogEntry, Seat } from '@parlor/card-rules';
import type { BattleUpdate } from '@parlor/contracts';

/** `neutral` is for a spectator, to whom the moves of both seats are news. */
type Update = BattleUpdate & { readonly neutral?: true };

/** The server never waits for effect, so updates queue here and are shown one by one. */
export interface Pacing {
  readonly shown: BattleUpdate | null;
  /** How long `shown` must stay before the next. Zero once it has had its time. */
  readonly holdMs: number;
  readonly waiting: readonly Update[];
}

export type PacingStep = { type: 'heard'; update: Update } | { type: 'held' } | { type: 'skipped' };

export const NOTHING_SHOWN: Pacing = { shown: null, holdMs: 0, waiting: [] };

const HOLD_MS = { play: 2200, combo: 3400, ability: 1500, passive: 600, handOver: 800, ending: 1100 };

function holdFor(entry: LogEntry, seat: Seat | null): number {
  switch (entry.type) {
    case 'cardPlayed':
      if (entry.seat === seat) return 0;
      return entry.score.combo ? HOLD_MS.combo : HOLD_MS.play;
    case 'reflectionAnswered':
    case 'cardDiscarded':
    case 'cardReleased':
      return entry.seat === seat ? 0 : HOLD_MS.ability;
    case 'passiveFired':
      return entry.seat === seat ? HOLD_MS.passive : 0;
    case 'turnStarted':
      return entry.seat === seat ? 0 : HOLD_MS.handOver;
    case 'battleEnded':
      return HOLD_MS.ending;
    default:
      return 0;
  }
}

/** How long a seat, or a spectator (null), needs to take in a change. */
export const holdOf = (entries: readonly LogEntry[], seat: Seat | null): number =>
  entries.reduce((sum, entry) => sum + holdFor(entry, seat), 0);

function showNext(shown: BattleUpdate | null, [next, ...waiting]: readonly Update[]): Pacing {
  if (!next) return { shown, holdMs: 0, waiting };
  const holdMs = holdOf(next.log, next.neutral ? null : next.view.seat);
  return holdMs > 0 ? { shown: next, holdMs, waiting } : showNext(next, waiting);
}

export const newest = ({ shown, waiting }: Pacing): BattleUpdate | null => waiting.at(-1) ?? shown;

export function pace(pacing: Pacing, step: PacingStep): Pacing {
  if (step.type === 'skipped') return { shown: newest(pacing), holdMs: 0, waiting: [] };
  if (step.type === 'held') return showNext(pacing.shown, pacing.waiting);
  if (step.update.view.version <= (newest(pacing)?.view.version ?? -1)) return pacing;
  const waiting = [...pacing.waiting, step.update];
  return pacing.holdMs > 0 ? { ...pacing, waiting } : showNext(pacing.shown, waiting);
}

/** A person's moves were seen as they came, so nothing is held once the player's own clock runs. */
export function paceAgainstPerson(pacing: Pacing, step: PacingStep): Pacing {
  const next = pace(pacing, step);
  const view = newest(next)?.view;
  return view?.status === 'active' && view.currentSeat === view.seat ? pace(next, { type: 'skipped' }) : next;
}
