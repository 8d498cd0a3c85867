import { DELIMITERS, splitCells } from './cells';
import { numberIn } from './counts';
import { cardTitled, type Mention } from './phrase';
import { fold, type Titles } from './titles';

/** What a header row says of the rows below it. */
export interface Columns {
  readonly delimiter: string;
  readonly width: number;
  /** The title's column, then the id's. */
  readonly card: readonly number[];
  readonly count: number | undefined;
}

// The surest first: beside "Qty", a "Number" is the card's number in its set.
const COUNT_HEADINGS = [
  /^(?:card|deck)?(?:count|qty|quantity|copies|indeck|anzahl|menge|quantite|cantidad)$/,
  /^(?:amount|amt|cnt|howmany|(?:number|num|no)(?:of)?(?:copies|cards))$/,
  /^(?:number|num|no|n|x)$/,
];
const CARD_HEADINGS = [
  /^card(?:name|title)$/,
  /^(?:title|cards?|karte|carte|carta|titel|titre)$/,
  /^(?:name|nom|nombre)$/,
  /^(?:card)?id$/,
];

export function readHeader(line: string): Columns | undefined {
  for (const delimiter of DELIMITERS.filter((mark) => line.includes(mark))) {
    const cells = splitCells(line, delimiter);
    const keys = cells.map((cell) => (cell === '#' ? 'no' : fold(cell.replace(/\(.*\)|\[.*\]/, ''))));
    const columnsOf = (headings: RegExp[]): number[] =>
      headings.map((heading) => keys.findIndex((key) => heading.test(key))).filter((column) => column >= 0);
    const card = columnsOf(CARD_HEADINGS);
    const isHeader = card.length > 0 && keys.filter(Boolean).length > 1 && !cells.some(numberIn);
    if (isHeader) return { delimiter, width: cells.length, card, count: columnsOf(COUNT_HEADINGS)[0] };
  }
  return undefined;
}

/** Undefined if the row does not fit the header. */
export function readTableRow(row: string, columns: Columns, titles: Titles): Mention | undefined {
  const cells = splitCells(row, columns.delimiter);
  if (columns.count === undefined || cells.length < 2) return undefined;
  const [first = 0] = columns.card;
  // A title's own comma, typed without quotes, makes one cell too many.
  const rejoined = cells.slice(first, first + 2).join(', ');
  const isSplit = cells.length > columns.width || titles.find(rejoined);
  if (columns.delimiter === ',' && isSplit && cells[first + 1] && titles.misspelt(rejoined)) {
    if (!numberIn(cells[first + 1] ?? '')) cells.splice(first, 2, rejoined);
  }
  const title = columns.card.map((column) => cells[column]).find(Boolean);
  if (!title) return undefined;
  const count = cells[columns.count] ?? '';
  return { title, count: numberIn(count) ?? count, card: cardTitled(title, titles) };
}
