import { CATALOG, STARTER_COLLECTION } from '@parlor/card-catalog';
import type { Card } from '@parlor/card-rules';
import { aCollection, after, refusal } from '../testing/collections';
import type { Collection } from './collection';
import { decideRank } from './favourites';
import { decideStarter } from './gaining';

const cards = STARTER_COLLECTION.map(({ cardId }) => CATALOG.card(cardId)!);
const rank = (card: Card, place?: number) => (state: Collection) => decideRank(state, card, place);
const withTen = after(aCollection(), decideStarter, ...cards.slice(0, 10).map((card) => rank(card)));

it('moves a favourite within a full list', () => {
  const [a, b, c, ...rest] = withTen.favourites;
  expect(after(withTen, rank(cards[0]!, 3)).favourites).toEqual([b, c, a, ...rest]);
});

it('refuses an eleventh favourite', () => {
  expect(() => decideRank(withTen, cards[10]!, 1)).toThrow(refusal('too_many_favourites'));
});

it('refuses a card that is not owned', () => {
  expect(() => decideRank(aCollection(), cards[0]!)).toThrow(refusal('card_not_owned'));
});
