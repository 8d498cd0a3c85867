import { CATALOG } from '@parlor/card-catalog';
import { cardsMatching } from './filters';

const grimoire: any = {
  cards: { all: CATALOG.cards },
  owned: new Map([
    ['rain', { favouriteRank: 1, mastered: false }],
    ['the-bishop', { favouriteRank: null, mastered: true }],
  ]),
};
const found = (query: string) => cardsMatching(grimoire, new URLSearchParams(query)).map(({ id }) => id);

it.each(["HAND'S turn leaven", 'hand’s turn, leaven', ' leaven  hands túrn '])(
  'finds a card by %j',
  (words) => {
    expect(found(`q=${words}`)).toEqual(['the-bishop']);
  },
);

it('combines filters', () => {
  expect(found('show=favourites')).toEqual(['rain']);
  expect(found('show=mastered&theme=hope&cost=2')).toEqual(['the-bishop']);
  expect(found('show=mastered&cost=3')).toEqual([]);
  expect(found('show=missing')).toHaveLength(137);
  expect(found('type=poem')).toHaveLength(14);
});

it('ignores a value that it does not know', () => {
  expect(found('theme=cheese&sort=constructor')).toEqual(CATALOG.cards.map(({ id }) => id));
});
