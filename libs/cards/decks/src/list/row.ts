import { DELIMITERS, splitCells } from './cells';
import { numberIn, wholeNumber } from './counts';
import { isCardTrait } from './headings';
import { COMMENT, isSlipForAnother, type Mention, readPhrase } from './phrase';
import type { Titles } from './titles';

const MAX_CELLS = 60;

/** Reads a line that no header explains: a phrase, a spreadsheet's row, or several cards in a row. */
export function readRow(text: string, titles: Titles): Mention[] {
  // Only after a count is a # surely a comment, and not part of a cell before the count's.
  const line = /^\W*x?\d/i.test(text) ? text.replace(COMMENT, '') : text;
  const phrase = readPhrase(line, titles);
  const delimiters = DELIMITERS.filter((mark) => line.includes(mark));
  const isPlain = phrase.card && wholeNumber(phrase.count ?? '1') !== undefined;
  // What looks like a remark after the first card may hold the next.
  if (isPlain && (delimiters.length === 0 || titles.find(phrase.title))) return [phrase];

  const readings = delimiters.map((delimiter) => readCells(splitCells(line, delimiter), delimiter, titles));
  return (
    readings.find((mentions) => mentions?.some(({ card }) => card)) ??
    (phrase.card ? undefined : readings.find(Boolean)) ?? [phrase]
  );
}

function readCells(row: string[], delimiter: string, titles: Titles): Mention[] | undefined {
  if (row.filter(Boolean).length > MAX_CELLS) return undefined;
  const cells = delimiter === ',' ? rejoinTitles(row.filter(Boolean), titles) : row.filter(Boolean);
  const numbers = cells.flatMap((cell) => numberIn(cell) ?? []);
  const texts = cells
    .map((cell, column) => ({ ...readPhrase(cell, titles), column }))
    .filter(({ column, card, title }) => card || !(numberIn(cells[column] ?? '') || isCardTrait(title)));
  const named = texts.filter(({ card }) => card);

  if (numbers.length === 0) return named.length > 0 ? withoutCountCell(texts) : undefined;
  if (numbers.length > 1 && numbers.length === texts.length && named.length > 0) {
    const alternate = texts.every(({ column }, place) => column === (texts[0]?.column ?? 0) + 2 * place);
    if (alternate) return texts.map((mention, place) => ({ ...mention, count: numbers[place] }));
  }
  // An id beside its title is one card; two cards with one count between them are not a row.
  if (new Set(named.map(({ card }) => card)).size > 1) return undefined;
  const mention = named[0] ?? texts[0];
  if (!mention || (mention.card && mention.count)) return mention && [mention];
  const count = numberIn(cells[mention.column - 1] ?? '') ?? numberIn(cells[mention.column + 1] ?? '');
  const chosen = count ?? numbers[0];
  const note =
    new Set(numbers).size > 1
      ? `Has several numbers, and ${chosen} was read as the count. A header row would settle it.`
      : undefined;
  return [{ ...mention, count: chosen, note }];
}

/** Either each cell is a card, or the one beside the title is a count that is no number. */
function withoutCountCell(texts: Mention[]): Mention[] {
  const [card, other] = [texts.find(({ card }) => card), texts.find(({ card }) => !card)];
  const isPair = texts.length === 2 && card && other && !card.count && !other.count;
  return isPair ? [{ ...card, count: other.title }] : texts;
}

/** Puts back together the titles that were split at their own comma. */
function rejoinTitles(cells: string[], titles: Titles): string[] {
  const joined: string[] = [];
  for (const cell of cells) {
    const last = joined.at(-1);
    if (last !== undefined && !numberIn(last) && !numberIn(cell) && isOneTitle(last, cell, titles)) {
      joined[joined.length - 1] = `${last}, ${cell}`;
    } else joined.push(cell);
  }
  return joined;
}

function isOneTitle(start: string, end: string, titles: Titles): boolean {
  const { card, title } = readPhrase(`${start}, ${end}`, titles);
  const alone = readPhrase(start, titles).card;
  if (card) return card !== alone;
  return alone ? isSlipForAnother(title, alone, titles) : titles.misspelt(title) !== undefined;
}
