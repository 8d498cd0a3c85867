export const lengthOf = (text: string): number => [...text].length;

export const segmentsOf = (
  text: string,
  granularity: 'grapheme' | 'word' | 'sentence',
): Intl.SegmentData[] => [...new Intl.Segmenter('en', { granularity }).segment(text)];

/** As many whole sentences, words or graphemes from the start as fit. */
export function openingOf(text: string, granularity: 'grapheme' | 'word' | 'sentence', max: number): string {
  let opening = '';
  for (const { segment } of segmentsOf(text, granularity)) {
    if (lengthOf((opening + segment).trimEnd()) > max) break;
    opening += segment;
  }
  return opening.trimEnd();
}

/** Cuts between words if that keeps enough, and otherwise never inside a letter or an emoji that fits. */
export function shorten(text: string, max: number): string {
  if (lengthOf(text) <= max) return text;
  const words = openingOf(text, 'word', max - 1).replace(/[\s,;:/–—、，-]+$/u, '');
  const kept = lengthOf(words) >= max / 2 ? words : openingOf(text, 'grapheme', max - 1);
  return `${kept || [...text].slice(0, max - 1).join('')}…`;
}
