import { boardOf, readLevel, sketchOf, writeLevel } from '@parlor/puzzle-rules';
import { dailyPuzzle } from './daily';
import { shapeOf, solutionOf } from './testing/measures';

describe('dailyPuzzle', () => {
  // Players' stored results refer to these boards. If this fails, undo the change that broke it.
  it.each([
    ['2027-01-10', 9, '....../..r#.o/....##/#.#.#./..y.../......'],
    ['2027-01-11', 5, '..b.#./....../....../....#./..#.pr/#.....'],
    ['2027-01-16', 8, '.#..b/..#.#/r..../..r.#/b#...'],
    ['2027-01-19', 6, 'b#y#./...y./...../...#./#b...'],
    ['2027-01-21', 7, '..#.../...#.b/..#..#/....#./..p.../r.....'],
  ])('gives %s the same board for good', (date, par, sketch) => {
    const level = dailyPuzzle(date);
    expect([level.id, level.par, sketchOf(boardOf(level)).join('/')]).toEqual([`daily_${date}`, par, sketch]);
  });

  it('gives each day of six weeks its own valid level, with a proven par from 5 to 9', () => {
    const dates = Array.from({ length: 42 }, (_, day) =>
      new Date(Date.UTC(2028, 1, day + 1)).toISOString().slice(0, 10),
    );
    const dailies = dates.map(dailyPuzzle);
    for (const level of dailies) {
      expect(readLevel(writeLevel(level), level.id)).toEqual({ ok: true, value: level });
      expect([level.id, solutionOf(level).length]).toEqual([level.id, level.par]);
    }
    expect(new Set(dailies.map(({ par }) => par))).toEqual(new Set([5, 6, 7, 8, 9]));
    expect(new Set(dailies.map(shapeOf)).size).toBe(dates.length);
  });

  it.each(['2027-02-29', '2027-13-01', '2027-1-5', '2027', '2027-01-05T10:00', ''])(
    'refuses "%s"',
    (date) => {
      expect(() => dailyPuzzle(date)).toThrow(`"${date}" is not a date of the form YYYY-MM-DD.`);
    },
  );
});
