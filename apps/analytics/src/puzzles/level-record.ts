import { type LevelPlay, QUIT_MOVE_BANDS } from '@parlor/contracts';

interface Score {
  readonly moves: number;
  readonly stars: number;
}

/** One player at one level. */
export interface LevelRecord {
  readonly firstAt: string;
  readonly lastAt: string;
  readonly starts: number;
  readonly hints: number;
  /** One count for each of `QUIT_MOVE_BANDS`. */
  readonly quits: readonly number[];
  readonly best: Score | null;
}

export type LevelEvent = { readonly levelId: string; readonly at: string } & (
  ({ readonly type: 'LevelPlayed' } & LevelPlay) | ({ readonly type: 'LevelCleared' } & Score)
);

const UNTRIED = { starts: 0, hints: 0, quits: QUIT_MOVE_BANDS.map(() => 0), best: null };

export function evolveLevel(known: LevelRecord | undefined, event: LevelEvent): LevelRecord {
  const { at, moves } = event;
  const record = {
    ...(known ?? UNTRIED),
    firstAt: known && known.firstAt < at ? known.firstAt : at,
    lastAt: known && known.lastAt > at ? known.lastAt : at,
  };
  if (event.type === 'LevelCleared') {
    const best = record.best ?? event;
    return {
      ...record,
      best: { moves: Math.min(best.moves, moves), stars: Math.max(best.stars, event.stars) },
    };
  }
  if (event.what === 'started') return { ...record, starts: record.starts + 1 };
  if (event.what === 'hinted') return { ...record, hints: record.hints + 1 };
  const band = QUIT_MOVE_BANDS.findLastIndex((from) => moves >= from);
  return { ...record, quits: record.quits.map((quits, place) => quits + Number(place === band)) };
}
