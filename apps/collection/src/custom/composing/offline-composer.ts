import { CUSTOM_CARD_LIMITS } from '@parlor/contracts';
import type { Words } from '../card-words.entity';
import { lengthOf, openingOf, shorten } from './shorten';
import { titleOf } from './title';

/** The opening of a text, in whole sentences if they fill enough of the card, with " / " for a line break. */
export function excerptOf(text: string): string {
  const max = CUSTOM_CARD_LIMITS.excerpt;
  const line = text.replace(/\n+/g, ' / ');
  const sentences = openingOf(line, 'sentence', max).replace(/ \/$/, '');
  return lengthOf(sentences) >= max / 3 ? sentences : shorten(line, max);
}

/** Sets the player's own words as the card, and adds none. */
export const composeOffline = (thought: string): Words => ({
  title: titleOf(thought),
  excerpt: excerptOf(thought),
  fullText: thought,
});
