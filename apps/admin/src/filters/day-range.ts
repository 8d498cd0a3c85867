import { addDays, type Day, daysBetween } from '@parlor/formats';
import { DEFAULT_REPORT_DAYS, MAX_REPORT_DAYS, utcDay } from '@parlor/contracts';

export interface DayRange {
  readonly from: Day;
  readonly to: Day;
}

export const isDay = (text: string): boolean => utcDay.safeParse(text).success;
export const daysIn = ({ from, to }: DayRange): number => daysBetween(from, to) + 1;

export const daysUpTo = (to: Day, days: number): DayRange => ({ from: addDays(to, 1 - days), to });

/** The range that an address asks for. An end that is missing or not a day gets its default. */
export function readRange({ from, to }: DayRange, today: Day): DayRange {
  const last = isDay(to) ? to : today;
  return isDay(from) ? { from, to: last } : daysUpTo(last, DEFAULT_REPORT_DAYS);
}

export function faultOf(range: DayRange): string | null {
  if (daysIn(range) < 1) return 'The first day is after the last.';
  return daysIn(range) > MAX_REPORT_DAYS ? `Choose at most ${MAX_REPORT_DAYS} days.` : null;
}
