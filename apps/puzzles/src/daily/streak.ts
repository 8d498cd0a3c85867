import { addDays } from '@parlor/formats';
import { DAILY_PUZZLE_LIMITS } from '@parlor/contracts';
import type { Score } from '../progress/score';

interface ClearedDay extends Score {
  readonly date: string;
  /** The days in a row, each cleared on time, that end on this one. */
  readonly streak: number;
}

export interface DailyRecord {
  readonly bestStreak: number;
  /** Oldest first. It covers every date that is still open. */
  readonly recent: readonly ClearedDay[];
}

export const NO_DAILIES: DailyRecord = { bestStreak: 0, recent: [] };

/** Three dates can be current at once, so the newest clear may be two days ahead of the last time zone. */
const KEPT_DAYS = DAILY_PUZZLE_LIMITS.openDays + 2;

export const streakOn = ({ recent }: Pick<DailyRecord, 'recent'>, date: string): number =>
  recent.find((day) => day.date === date)?.streak ?? 0;

export const streakAfter = (record: Pick<DailyRecord, 'recent'>, date: string): number =>
  streakOn(record, addDays(date, -1)) + 1;

/** A streak lives until a whole day is missed. */
export function currentStreak({ recent }: DailyRecord, today: string): number {
  const last = recent.findLast(({ streak }) => streak > 0);
  return last && addDays(last.date, 1) >= today ? last.streak : 0;
}

/** Yesterday's clear may arrive after today's, and then joins the runs on either side of it. */
export function withClear(record: DailyRecord, cleared: ClearedDay): DailyRecord {
  const days = [...record.recent, cleared].sort((one, other) => one.date.localeCompare(other.date));
  const oldest = addDays((days.at(-1) ?? cleared).date, -KEPT_DAYS);
  const recent: ClearedDay[] = [];
  for (const day of days) {
    const follows = day.date > cleared.date && day.streak > 0;
    recent.push(follows ? { ...day, streak: streakAfter({ recent }, day.date) } : day);
  }
  return {
    bestStreak: Math.max(record.bestStreak, ...recent.map(({ streak }) => streak)),
    recent: recent.filter(({ date }) => date >= oldest),
  };
}
