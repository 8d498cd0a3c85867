import { DEFAULT_REPORT_DAYS, MAX_REPORT_DAYS, utcDay } from '@parlor/contracts';

export interface DayRange {
  readonly from: string;
  readonly to: string;
}

const DAY_MS = 86_400_000;

export const isDay = (text: string): boolean => utcDay.safeParse(text).success;
export const daysIn = ({ from, to }: DayRange): number => (Date.parse(to) - Date.parse(from)) / DAY_MS + 1;

export const daysUpTo = (to: string, days: number): DayRange => ({
  from: new Date(Date.parse(to) - (days - 1) * DAY_MS).toISOString().slice(0, 10),
  to,
});

/** The range that an address asks for. An end that is missing or not a day gets its default. */
export function readRange({ from, to }: DayRange, today: string): DayRange {
  const last = isDay(to) ? to : today;
  return isDay(from) ? { from, to: last } : daysUpTo(last, DEFAULT_REPORT_DAYS);
}

export function faultOf(range: DayRange): string | null {
  if (daysIn(range) < 1) return 'The first day is after the last.';
  return daysIn(range) > MAX_REPORT_DAYS ? `Choose at most ${MAX_REPORT_DAYS} days.` : null;
}
