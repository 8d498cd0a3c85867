import { CATALOG, type CatalogCard } from '../catalog';

const { cards } = CATALOG;
const wordsOf = (text: string) => text.toLowerCase().match(/[\p{L}\d’]+/gu) ?? [];
const unsigned = (card: CatalogCard) => wordsOf(card.fullText.replace(/\n— .*$/, ''));
const idsWhere = (matches: (card: CatalogCard) => boolean) => cards.filter(matches).map(({ id }) => id);

/** The phrases that more than one card has, each with those cards' ids. */
function shared(phrasesOf: (card: CatalogCard) => string[]) {
  const owners = new Map<string, string[]>();
  for (const card of cards) {
    for (const phrase of new Set(phrasesOf(card)))
      owners.set(phrase, [...(owners.get(phrase) ?? []), card.id]);
  }
  return [...owners].filter(([, ids]) => ids.length > 1);
}

it('has titles that fit a small card and cannot be read as a count in a deck list', () => {
  expect(idsWhere(({ title }) => title.length > 26 || /^\d|\d$/.test(title))).toEqual([]);
});

it('has titles that differ by more than case and punctuation', () => {
  expect(shared(({ title }) => [title.toLowerCase().replace(/[^a-z\d]/g, '')])).toEqual([]);
});

it('takes a short excerpt from each text', () => {
  const quotes = (card: CatalogCard) =>
    wordsOf(card.fullText).join(' ').includes(wordsOf(card.excerpt).join(' '));
  expect(idsWhere((card) => card.excerpt.length > 90 || !quotes(card))).toEqual([]);
});

it('keeps each text to a page, which a sonnet just fills', () => {
  const limit = (card: CatalogCard) => (card.type === 'poem' ? 125 : 115);
  expect(idsWhere((card) => unsigned(card).length < 50 || unsigned(card).length > limit(card))).toEqual([]);
});

it('gives reflection cards, and no others, a question and three short answers', () => {
  const reflections = idsWhere(({ type }) => type === 'reflection');
  expect(idsWhere((card) => 'reflectionQuestion' in card || 'quickAnswers' in card)).toEqual(reflections);
  expect(
    idsWhere(
      ({ reflectionQuestion = '', quickAnswers = [] }) =>
        reflectionQuestion.endsWith('?') &&
        new Set(quickAnswers).size === 3 &&
        quickAnswers.every((answer) => answer.length <= 30),
    ),
  ).toEqual(reflections);
});

it('repeats no question, answer or ability name', () => {
  expect(shared((card) => [card.reflectionQuestion ?? [], card.quickAnswers ?? []].flat())).toEqual([]);
  expect(shared((card) => card.abilities.map(({ name }) => name))).toEqual([]);
});

it('opens and closes no two cards with the same five words', () => {
  expect(shared((card) => [unsigned(card).slice(0, 5).join(' ')])).toEqual([]);
  expect(shared((card) => [unsigned(card).slice(-5).join(' ')])).toEqual([]);
});

it('shares no run of seven words between two cards', () => {
  const runs = (words: string[]) => words.slice(6).map((_, start) => words.slice(start, start + 7).join(' '));
  expect(shared((card) => runs(unsigned(card)))).toEqual([]);
});
