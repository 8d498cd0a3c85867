const DAY_MS = 24 * 60 * 60_000;

export const utcDate = (moment: Date): string => moment.toISOString().slice(0, 'YYYY-MM-DD'.length);

/** Days since 1970-01-01. A date alone is read as UTC, so no time zone plays a part. */
export const dayNumber = (date: string): number => Date.parse(date) / DAY_MS;
