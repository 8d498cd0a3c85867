export const utcDate = (moment: Date): string => moment.toISOString().slice(0, 'YYYY-MM-DD'.length);
