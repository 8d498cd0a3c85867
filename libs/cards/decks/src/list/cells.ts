/** In the order of how surely each marks a column, since titles hold commas. */
export const DELIMITERS = ['\t', ';', '|', ','];

/** Splits a row as a spreadsheet would. A quote that is never closed is plain text. */
export function splitCells(row: string, delimiter: string): string[] {
  const cell = new RegExp(`(?: *"((?:[^"]|"")*)" *|([^${delimiter}]*))([${delimiter}]|$)`, 'y');
  const cells: string[] = [];
  for (let match = cell.exec(row); match; match = match[3] ? cell.exec(row) : null) {
    cells.push((match[1]?.replaceAll('""', '"') ?? match[2] ?? '').trim());
  }
  return cells;
}

/** Whether a quoted cell runs on into the next line. */
export const endsInsideQuotes = (row: string, delimiter: string): boolean =>
  row.split('"').length % 2 === 0 && splitCells(row, delimiter).some((cell) => cell.startsWith('"'));
