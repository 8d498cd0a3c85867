import { CATALOG, CATALOG_VERSION } from '@parlor/card-catalog';
import { copyLimit, RULESET } from '@parlor/card-rules';
import { climb } from './climb';
import { differenceOf, meanOf, shareOf } from './figures';
import { ON_THIS_THREAD, reportPage, runLab, type LabSettings } from './index';

const settings: LabSettings = {
  parts: ['decks'],
  seed: 'drift',
  catalogVersion: CATALOG_VERSION,
  battles: 80,
  tries: 0,
};
const scores = (wins: number, of: number) => Array.from({ length: of }, (_, n) => Number(n < wins));

// Small runs, so the bounds are wide: they catch gross drift. `parlor lab` measures the real targets.
describe('balance', () => {
  it('keeps battles short, the seats level and each ready deck in the game', async () => {
    const { rounds, firstSeat, decks } = (await runLab(settings, ON_THIS_THREAD)).decks!;
    expect([5, 6, 7, 8, 9]).toContain(rounds.median);
    expect(rounds.shortest).toBeGreaterThanOrEqual(3);
    expect(Math.abs(firstSeat.value - 0.5)).toBeLessThan(0.13);
    for (const { overall, byOwnWay } of decks) {
      expect(Math.abs(overall.value - 0.5)).toBeLessThan(0.18);
      expect(byOwnWay.value).toBeGreaterThan(0.5);
    }
  });

  it('has each level ahead of the one below', async () => {
    const { ladder } = await runLab({ ...settings, parts: ['ladder'], battles: 120 }, ON_THIS_THREAD);
    for (const { wins, least } of ladder!) expect(wins.value).toBeGreaterThan(least - 0.08);
  });
});

it('climbs from a poor deck to a better one that is still legal', () => {
  const cardIds = CATALOG.cards.slice(0, 30).map(({ id }) => id);
  const start = { cardIds, way: 'wisdom' } as const;
  const from = { start, rivals: [start], catalogVersion: CATALOG_VERSION, size: RULESET.deck, seed: 'up' };
  const summit = climb({ ...from, tries: 60 });
  expect(summit.quickShare).toBeGreaterThan(0.56);
  expect(summit.cardIds.length).toBeGreaterThanOrEqual(RULESET.deck.min);
  for (const id of summit.cardIds)
    expect(summit.cardIds.filter((each) => each === id).length).toBeLessThanOrEqual(
      copyLimit(CATALOG.card(id)!, RULESET),
    );
});

it('gives the intervals of worked examples', () => {
  const [a, b] = [shareOf(scores(56, 70)), shareOf(scores(48, 80))];
  expect(a).toEqual({ value: 0.8, low: 0.6918, high: 0.877, of: 70 });
  const { low, high } = differenceOf(a, b);
  expect([low.toFixed(3), high.toFixed(3)]).toEqual(['0.052', '0.334']);
  expect(meanOf([1, 0, 0, -1, 1, 1])).toMatchObject({ value: 0.3333, low: -0.32, high: 0.9867 });
});

it('reports a missed target as missed, and keeps the seed as text', async () => {
  const report = await runLab({ ...settings, seed: '<b>x', battles: 2 }, ON_THIS_THREAD);
  // Of three battles, the first seat cannot win 47-53% unless one is drawn.
  expect(report.targets).toContainEqual(expect.objectContaining({ name: 'First seat wins', holds: false }));
  expect(reportPage(report)).toContain('targets missed');
  expect(reportPage(report)).not.toContain('<b>x');
});
