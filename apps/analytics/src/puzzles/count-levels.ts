import { dayOf } from '@parlor/formats';
import type { RowChange } from '@parlor/event-store';
import { type Mark, undone } from '../tallies/sheet';
import type { LevelRecord } from './level-record';
import { type LevelKey, levels, LONGEST_CLEAR } from './levels.sheet';

type Records = Readonly<Record<string, LevelRecord>>;

/** The id settles a tie, so that the order of arrival does not. */
function lastPlayed(records: Records): string | undefined {
  const stamps = Object.entries(records).map(([id, { lastAt }]) => ({ id, stamp: lastAt + id }));
  return stamps.sort((one, other) => (one.stamp < other.stamp ? 1 : -1))[0]?.id;
}

function marksOf({ starts, hints, quits, best }: LevelRecord, isLast: boolean): Mark<LevelKey>[] {
  const marks: Mark<LevelKey>[] = [
    ['players', 1],
    ['starts', Math.max(1, starts)],
    ['hints', hints],
    ['hinted', hints > 0],
    ...quits.map((count, band) => [`quit in band ${band}`, count] as const),
  ];
  if (!best) return [...marks, ['gave up', isLast]];
  return [
    ...marks,
    ['cleared', 1],
    ['moves', best.moves],
    [`${best.stars} stars`, 1],
    [`cleared in ${Math.min(best.moves, LONGEST_CLEAR)}`, 1],
  ];
}

/** A late event can move a player to an earlier day, so the old count is taken back from its own row. */
export function countLevels(before: Records, after: Records): RowChange[] {
  if (before === after) return [];
  const [wasLast, isLast] = [lastPlayed(before), lastPlayed(after)];
  return Object.entries(after).flatMap(([id, record]) => {
    const old = before[id];
    if (old === record && (id === wasLast) === (id === isLast)) return [];
    return [
      ...(old ? levels.add(dayOf(old.firstAt), id, undone(marksOf(old, id === wasLast))) : []),
      ...levels.add(dayOf(record.firstAt), id, marksOf(record, id === isLast)),
    ];
  });
}
