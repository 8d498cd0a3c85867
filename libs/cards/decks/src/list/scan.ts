import { DELIMITERS, splitCells } from './cells';
import { type Heading, isComment, namesSideboard, readHeading } from './headings';
import { type Line, linesOf } from './lines';
import type { Mention } from './phrase';
import { readRow } from './row';
import { type Columns, readHeader, readTableRow } from './table';
import { fold, type Titles } from './titles';

type Content =
  | Heading
  | { readonly kind: 'header' }
  | { readonly kind: 'cards'; readonly mentions: Mention[]; readonly inSideboard: boolean };

export type ScannedLine = Line & Content;

const SIDEBOARD_MARK = /^\s*(?:sb|sideboard)\s*:\s*(?=.*\p{L}{3})(?!\(?\d+ cards)/iu;
const COUNT_CELL_AT_AN_END = /^"?\d+"?[\t,;]|[\t,;] ?"?\d+"?$/;
const EMPTY_CELL_AT_AN_END = /^["#?-]*[\t,;]|[\t,;][ "#?-]*$/;
const SEPARATOR_HINT = /^"?sep=/i;

/** Says what each line is. Every line that holds anything comes back. */
export function scanList(list: string, titles: Titles): ScannedLine[] {
  let columns: Columns | undefined;
  let inSideboard = false;

  function scan(text: string): Content {
    if (SEPARATOR_HINT.test(text)) return { kind: 'header' };
    const row = text.replace(SIDEBOARD_MARK, '');
    const inTable = columns && readTableRow(row, columns, titles);
    const mentions = isComment(text.trim()) ? [] : inTable ? [inTable] : readRow(row.trim(), titles);
    if (!mentions.some(({ card }) => card)) {
      const header = readHeader(text);
      const heading = readHeading(text.trim());
      if (header && (header.count !== undefined || !heading || heading.kind === 'heading')) {
        columns = header;
        return { kind: 'header' };
      }
      if (heading?.kind === 'main' || heading?.kind === 'sideboard')
        inSideboard = heading.kind === 'sideboard';
      // Under a header, a row with a count asks for a card even if its title is "Hope".
      const asksForCard = heading?.kind === 'heading' && fold(inTable?.count ?? '') !== '';
      if (heading && !asksForCard) return heading;
    }
    return { kind: 'cards', mentions, inSideboard: inSideboard || row !== text || hasSideboardCell(text) };
  }

  const lines = linesOf(list).map((line) => ({ ...line, ...scan(line.text) }));
  return withTitleLines(withEmptyCounts(lines), titles);
}

/** A bare title is one copy, but where other rows have a count in a cell, an empty cell is a gap. */
function withEmptyCounts(lines: ScannedLine[]): ScannedLine[] {
  if (!lines.some(({ kind, text }) => kind === 'cards' && COUNT_CELL_AT_AN_END.test(text))) return lines;
  return lines.map((line) => {
    if (line.kind !== 'cards' || !EMPTY_CELL_AT_AN_END.test(line.text)) return line;
    return {
      ...line,
      mentions: line.mentions.map((one) => (one.card ? { ...one, count: one.count ?? '' } : one)),
    };
  });
}

const hasSideboardCell = (row: string): boolean =>
  DELIMITERS.some((mark) => row.includes(mark) && splitCells(row, mark).some(namesSideboard)) ||
  /[([](?:sideboard|maybeboard)\b/i.test(row);

/** Text above a header row, or set apart above a list whose cards all have counts, is the list's title. */
function withTitleLines(lines: ScannedLine[], titles: Titles): ScannedLine[] {
  const mentionsOf = (line: ScannedLine): Mention[] => (line.kind === 'cards' ? line.mentions : []);
  const firstCard = lines.findIndex((line) => mentionsOf(line).some(({ card }) => card));
  const allCounted = lines.flatMap(mentionsOf).every(({ card, count }) => !card || count);
  const header = lines.slice(0, Math.max(firstCard, 0)).findLastIndex(({ kind }) => kind === 'header');

  return lines.map((line, index) => {
    const [mention] = mentionsOf(line);
    if (!mention || index >= firstCard || titles.misspelt(mention.title)) return line;
    const next = lines[index + 1];
    const standsApart = next?.kind !== 'cards' || next.number > line.number + 1 || /\bdeck/i.test(line.text);
    const isTitle = index < header || (index === 0 && allCounted && standsApart && !mention.count);
    const name = line.text.replace(/^[\s",;]+|[\s",;]+$/g, '');
    return isTitle ? { number: line.number, text: line.text, kind: 'name', name } : line;
  });
}
