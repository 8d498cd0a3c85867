import { sha256 } from '@noble/hashes/sha2';
import { bytesToHex } from '@noble/hashes/utils';
import { DAY_MS } from '@parlor/formats';

/**
 * One fixed shuffle, walked for ever: any run of as many days as there are cards shows each once.
 * A date alone is read as UTC, so no time zone plays a part.
 */
export function cardOfTheDayAmong<Card extends { id: string }>(
  cards: readonly Card[],
): (date: string) => Card {
  const rota = cards
    .map((card) => ({ card, lot: bytesToHex(sha256(card.id)) }))
    .sort((a, b) => (a.lot < b.lot ? -1 : 1))
    .map(({ card }) => card);
  return (date) => rota.at((Date.parse(date) / DAY_MS) % rota.length) as Card;
}
