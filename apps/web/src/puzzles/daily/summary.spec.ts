import { barsOf, shareText } from './summary';

describe('a daily result', () => {
  it('is shared as counts alone', () => {
    expect(shareText({ date: '2027-01-05', moves: 4, par: 3, streak: 2 }, 'the link')).toBe(
      'Collapse Logic 2027-01-05 ★★☆\n⬜⬜⬜⬛ 4 moves, par 3\n🔥 2 days in a row\nthe link',
    );
  });

  it('stands among bars whose last takes every longer clear', () => {
    const distribution = [3, 5, 8, 40].map((moves) => ({ moves, players: 2 }));
    const bars = barsOf(distribution, { par: 3, moves: 40 });
    expect(bars.map(({ players }) => players)).toEqual([2, 0, 2, 0, 0, 4]);
    expect(bars.filter(({ mine }) => mine)).toMatchObject([{ label: '8+' }]);
  });
});
