import { nameKey } from './credentials';

describe('names', () => {
  it.each([
    ['Zo\u00eb', 'ZOE\u0308'],
    ['Straße', 'STRASSE'],
    ['STRAẞE', 'strasse'],
    ['ΟΔΟΣ', 'οδοσ'],
    ['Ａda', 'ada'],
    ['ﬁnch', 'FINCH'],
    ['a\u200bda', 'ada'],
    ['old \u00a0owl ', 'old owl'],
  ])('%s is the same as %s', (one, other) => expect(nameKey(one)).toBe(nameKey(other)));

  it.each([
    ['Zoë', 'Zoe'],
    ['old owl', 'oldowl'],
  ])('%s is not %s', (one, other) => expect(nameKey(one)).not.toBe(nameKey(other)));
});
