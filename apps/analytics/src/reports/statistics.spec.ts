import { outlierOf, proportionOf } from './statistics';

describe('a proportion', () => {
  // Newcombe, "Two-sided confidence intervals for the single proportion" (1998), table II.
  it.each([
    [81, 263, 0.2553, 0.3662],
    [15, 148, 0.0624, 0.1605],
    [0, 20, 0, 0.1611],
    [1, 29, 0.0061, 0.1718],
  ])('of %i in %i has the published Wilson interval', (count, of, low, high) => {
    expect(proportionOf(count, of)).toMatchObject({
      low: expect.closeTo(low, 4),
      high: expect.closeTo(high, 4),
    });
  });
});

describe('an outlier', () => {
  it.each([
    [70, 100, 0.5, 1, 'high'],
    [30, 100, 0.5, 1, 'low'],
    [58, 100, 0.5, 1, null],
    [66, 100, 0.5, 1, 'high'],
    [66, 100, 0.5, 100, null],
    [29, 29, 0.5, 1, null],
    [2, 40, 0.01, 5, null],
    [0, 2000, 0.01, 5, 'low'],
  ])('%i in %i, against %d and among %i, is %s', (count, of, expected, among, flag) => {
    expect(outlierOf(proportionOf(count, of), expected, among)).toBe(flag);
  });

  it.each([0.5, 0.01])('is flagged by chance less than one time in twenty, at a true rate of %d', (rate) => {
    const of = 300;
    let [chance, flagged] = [(1 - rate) ** of, 0];
    for (let count = 0; count <= of; count++) {
      if (outlierOf(proportionOf(count, of), rate)) flagged += chance;
      chance *= ((of - count) / (count + 1)) * (rate / (1 - rate));
    }
    expect(flagged).toBeGreaterThan(0);
    expect(flagged).toBeLessThan(0.05);
  });
});
