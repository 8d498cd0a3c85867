const WORDS = ['zero', 'one', 'two', 'three', 'four', 'five', 'six', 'seven', 'eight', 'nine', 'ten'];

/** Anything meant as a count, right or wrong: 3, 3.0, 2.5, -1, 2-3, three. */
export const NUMBER = String.raw`[-+]?\d+(?:(?:[.,/-]|e\+?)\d+)*|\b(?:${WORDS.join('|')})\b`;

// Spreadsheets keep a number as text by writing '3 or ="3".
const COUNT_CELL = new RegExp(String.raw`^['="(]*[x×]?\s*(${NUMBER})\s*(?:[x×]|cop(?:y|ies))?[".)]?$`, 'i');

/** The number in a cell that holds nothing else. */
export const numberIn = (cell: string): string | undefined => COUNT_CELL.exec(cell.trim())?.[1];

/** Undefined unless it is a whole number. "1.000" may be one or a thousand, so it is neither. */
export function wholeNumber(written: string): number | undefined {
  const word = WORDS.indexOf(written.toLowerCase());
  if (word >= 0) return word;
  if (/^\d+[.,]000$/.test(written)) return undefined;
  const number = Number(written.replace(',', '.'));
  return /^\+?\d/.test(written) && Number.isInteger(number) ? number : undefined;
}
