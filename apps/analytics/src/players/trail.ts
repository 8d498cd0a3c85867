import type { Day } from '@parlor/formats';
import type { FunnelStep } from '@parlor/contracts';
import { evolveLevel, type LevelEvent, type LevelRecord } from '../puzzles/level-record';

/** What one player has done. It is made of sets, sums and extremes, so the order of events cannot matter. */
export interface Trail {
  readonly joinedOn: Day | null;
  readonly left: boolean;
  readonly activeOn: readonly Day[];
  readonly steps: readonly FunnelStep[];
  /** Null until a rated battle. */
  readonly ratingChange: number | null;
  readonly dailiesSolved: number;
  readonly levels: Readonly<Record<string, LevelRecord>>;
}

export type TrailEvent =
  | { readonly type: 'Joined'; readonly day: Day }
  | { readonly type: 'WasActive'; readonly day: Day }
  | { readonly type: 'StepTaken'; readonly step: FunnelStep }
  | { readonly type: 'RatingChanged'; readonly change: number }
  | { readonly type: 'DailySolved' }
  | { readonly type: 'Left' }
  | LevelEvent;

export const NO_TRAIL: Trail = {
  joinedOn: null,
  left: false,
  activeOn: [],
  steps: [],
  ratingChange: null,
  dailiesSolved: 0,
  levels: {},
};

/** Keeps out of the log what the trail already shows. */
export function isNews(trail: Trail, event: TrailEvent): boolean {
  if (event.type === 'WasActive') return !trail.activeOn.includes(event.day);
  return event.type !== 'StepTaken' || !trail.steps.includes(event.step);
}

export function evolveTrail(trail: Trail, event: TrailEvent): Trail {
  switch (event.type) {
    case 'Joined':
      return { ...trail, joinedOn: event.day };
    case 'WasActive':
      return { ...trail, activeOn: [...trail.activeOn, event.day] };
    case 'StepTaken':
      return { ...trail, steps: [...trail.steps, event.step] };
    case 'RatingChanged':
      return { ...trail, ratingChange: (trail.ratingChange ?? 0) + event.change };
    case 'DailySolved':
      return { ...trail, dailiesSolved: trail.dailiesSolved + 1 };
    case 'Left':
      return { ...trail, left: true };
    case 'LevelPlayed':
    case 'LevelCleared': {
      const record = evolveLevel(trail.levels[event.levelId], event);
      return { ...trail, levels: { ...trail.levels, [event.levelId]: record } };
    }
  }
}
