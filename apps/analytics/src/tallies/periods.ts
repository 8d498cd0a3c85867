import { addDays, type Day } from '@parlor/formats';
import type { ReportPeriod } from '@parlor/contracts';

export function startOf(period: ReportPeriod, day: Day): Day {
  if (period === 'month') return `${day.slice(0, 8)}01`;
  return period === 'week' ? addDays(day, -((new Date(day).getUTCDay() + 6) % 7)) : day;
}

/** The first day of the period after the one that begins on `start`. */
export const nextStart = (period: ReportPeriod, start: Day): Day =>
  startOf(period, addDays(start, { day: 1, week: 7, month: 31 }[period]));
