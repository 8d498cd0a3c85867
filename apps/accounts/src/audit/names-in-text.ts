import { MAX_NICKNAME_LENGTH, nameKey } from '@parlor/contracts';

export const STRUCK = '[erased]';

/** Another spelling of a name may be longer than the name. */
const LONGEST_SPAN = 4 * MAX_NICKNAME_LENGTH;

// A name may start or end beside any of these pieces. Scripts that are written without spaces, or that join
// endings to names, give a piece for each character.
const UNSPACED = String.raw`\p{sc=Han}\p{sc=Hiragana}\p{sc=Katakana}\p{sc=Hangul}\p{sc=Thai}\p{sc=Lao}\p{sc=Khmer}\p{sc=Myanmar}`;
const PIECE = new RegExp(String.raw`(?:(?![${UNSPACED}])[\p{L}\p{N}]\p{M}*)+|\S\p{M}*`, 'gu');

interface Span {
  readonly start: number;
  readonly end: number;
  readonly key: string;
}

function spansOf(text: string): Span[] {
  const pieces = [...text.matchAll(PIECE)].map(
    ({ index, 0: piece }) => [index, index + piece.length] as const,
  );
  return pieces.flatMap(([start], first) =>
    pieces
      .slice(first)
      .filter(([, end]) => end - start <= LONGEST_SPAN)
      .map(([, end]) => ({ start, end, key: nameKey(text.slice(start, end)) })),
  );
}

/** The key of every run of whole words that could be somebody's name. */
export const possibleNames = (text: string): string[] => spansOf(text).map(({ key }) => key);

export function strikeNames(text: string, keys: readonly string[]): string {
  let [result, done] = ['', 0];
  for (const { start, end } of spansOf(text).filter(({ key }) => keys.includes(key))) {
    if (start >= done) result += text.slice(done, start) + STRUCK;
    done = Math.max(done, end);
  }
  return result + text.slice(done);
}
