import { signUp } from './credentials';
import { signInAsGuest } from './players';
import { editProfile, nameKey } from './profile';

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

  it.each([
    ['A former player', false],
    [' a  FORMER\u200b player', false],
    ['you', false],
    ['A formal player', true],
  ])('lets a player be called %s: %s', (name, allowed) => {
    const choices = [
      signInAsGuest.input.safeParse({ nickname: name }),
      editProfile.input.safeParse({ nickname: name }),
      signUp.input.safeParse({ name, password: 'a lantern in the rain' }),
    ];
    expect(choices.map(({ success }) => success)).toEqual([allowed, allowed, allowed]);
  });
});
