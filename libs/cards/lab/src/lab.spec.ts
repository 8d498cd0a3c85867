import { CATALOG, CATALOG_VERSION } from '@parlor/card-catalog';
import { copyLimit, RULESET } from '@parlor/card-rules';
import { climb } from './climb';
import { differenceOf, meanOf, shareOf } from './figures';
import { ON_THIS_THREAD, reportPage, runLab, type LabSettings } from './index';

const settings: LabSettings = {
  parts: ['decks'],
  seed: '<b>x',
  catalogVersion: CATALOG_VERSION,
  battles: 2,
  tries: 0,
};
const scores = (wins: number, of: number) => Array.from({ length: of }, (_, n) => Number(n < wins));

it('climbs from a poor deck to a better one that is still legal', () => {
  const cardIds = CATALOG.cards.slice(0, 30).map(({ id }) => id);
  const start = { cardIds, way: 'wisdom' } as const;
  const from = { start, rivals: [start], catalogVersion: CATALOG_VERSION, size: RULESET.deck, seed: 'up' };
  const summit = climb({ ...from, tries: 40 });
  expect(summit.quickShare).toBeGreaterThan(0.55);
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
  const report = await runLab(settings, ON_THIS_THREAD);
  // Of three battles, the first seat cannot win 47-53% unless one is drawn.
  expect(report.targets).toContainEqual(expect.objectContaining({ name: 'First seat wins', holds: false }));
  expect(reportPage(report)).toContain('targets missed');
  expect(reportPage(report)).not.toContain('<b>x');
});
