import { type CardPool, countCopies, type DeckDraft } from '../card-pool';
import { readDeckList } from './read-list';

/** "3 Card Title" lines, which `readDeckList` reads back to the same deck. */
export function writeDeckList({ name, cardIds, primaryThemes }: DeckDraft, pool: CardPool): string {
  const about = [
    ...(name ? [`# Name: ${name}`] : []),
    ...(primaryThemes.length > 0 ? [`# Themes: ${primaryThemes.join(', ')}`] : []),
  ];
  const cards = [...countCopies(cardIds)].map(([id, copies]) => lineFor(id, copies, pool));
  return [...about, ...cards, ''].join('\n');
}

function lineFor(id: string, copies: number, pool: CardPool): string {
  const card = pool.card(id);
  const line = `${copies} ${card?.title ?? id}`;
  if (card?.type !== 'custom') return line;
  // A player's own title may be another card's too, or look like anything but a title.
  const reading = readDeckList(line, pool);
  const readsBack = reading.ok && reading.cardIds.length === copies && reading.cardIds[0] === id;
  return readsBack ? line : `${copies} ${id}`;
}
