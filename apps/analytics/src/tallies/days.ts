import type { ReportPeriod } from '@parlor/contracts';

/** A UTC date, as YYYY-MM-DD, so that days compare as text. */
export type Day = string;

const DAY_MS = 86_400_000;

export const dayOf = (instant: string): Day => instant.slice(0, 10);
export const today = (): Day => dayOf(new Date().toISOString());
export const addDays = (day: Day, days: number): Day =>
  dayOf(new Date(Date.parse(day) + days * DAY_MS).toISOString());
export const daysBetween = (from: Day, to: Day): number => (Date.parse(to) - Date.parse(from)) / DAY_MS;

export function startOf(period: ReportPeriod, day: Day): Day {
  if (period === 'month') return `${day.slice(0, 8)}01`;
  return period === 'week' ? addDays(day, -((new Date(day).getUTCDay() + 6) % 7)) : day;
}

/** The first day of the period after the one that begins on `start`. */
export const nextStart = (period: ReportPeriod, start: Day): Day =>
  startOf(period, addDays(start, { day: 1, week: 7, month: 31 }[period]));
