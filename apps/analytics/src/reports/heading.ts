import { addDays, type Day, daysBetween } from '@parlor/formats';
import { DEFAULT_REPORT_DAYS, MAX_REPORT_DAYS, Problem } from '@parlor/contracts';
import { totals } from '../overview/totals.sheet';
import type { Range, Tallies } from '../tallies/tallies';

export const isSimulated = async (tallies: Tallies): Promise<boolean> =>
  totals.sum(await tallies.allTime(totals))('simulated') > 0;

/** What every report begins with: the days that it covers, and whether they were simulated. */
export async function headingOf(
  tallies: Tallies,
  today: Day,
  { to = today, from = addDays(to, 1 - DEFAULT_REPORT_DAYS) }: Partial<Range>,
): Promise<Range & { simulated: boolean }> {
  if (from > to)
    throw new Problem(400, 'invalid_range', `The range begins on ${from}, after it ends on ${to}.`);
  const days = daysBetween(from, to) + 1;
  if (days > MAX_REPORT_DAYS)
    throw new Problem(
      400,
      'invalid_range',
      `A range has at most ${MAX_REPORT_DAYS} days, and this one has ${days}.`,
    );
  return { from, to, simulated: await isSimulated(tallies) };
}
