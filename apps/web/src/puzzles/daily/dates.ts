/** The date on the player's own calendar, as YYYY-MM-DD. */
export function localDate(daysAgo = 0): string {
  const now = new Date();
  return new Date(Date.UTC(now.getFullYear(), now.getMonth(), now.getDate() - daysAgo))
    .toISOString()
    .slice(0, 10);
}

export const dateInWords = (
  date: string,
  parts: Intl.DateTimeFormatOptions = { weekday: 'long', day: 'numeric', month: 'long' },
): string => new Date(date).toLocaleDateString('en-GB', { ...parts, timeZone: 'UTC' });
