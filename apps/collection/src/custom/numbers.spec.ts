import { expectedGrowth } from '@parlor/card-catalog';
import { inSynergy, RULESET, THEMES } from '@parlor/card-rules';
import { cardStats } from '@parlor/contracts';
import fc from 'fast-check';
import { customCardStats } from './numbers';

fc.configureGlobal({ seed: 1 });

it('spends exactly the growth budget, within the rules for a card', () => {
  fc.assert(
    fc.property(fc.uuid(), fc.constantFrom(...THEMES), (id, theme) => {
      const stats = cardStats.parse(customCardStats(id, theme, RULESET));
      expect(stats).toEqual(customCardStats(id, theme, RULESET));
      expect(stats).toMatchObject({ id, type: 'custom', primaryTheme: theme });
      expect(expectedGrowth(stats, RULESET)).toBe(RULESET.growthBudget[stats.wisdomCost]);
      expect(stats.emotionalPower).toBeGreaterThanOrEqual(RULESET.card.power.min);
      expect(stats.secondaryThemes.length).toBeLessThanOrEqual(stats.wisdomCost === 2 ? 1 : 2);
      expect(stats.secondaryThemes.filter((other) => !inSynergy(theme, other, RULESET))).toEqual([]);
      const paidForDiscard = stats.abilities.filter(
        (one) => one.trigger === 'onDiscard' && one.effect !== 'drawCard',
      );
      expect(paidForDiscard).toEqual([]);
    }),
    { numRuns: 1000 },
  );
});

it('varies: every cost and effect turns up, and most cards have an ability', () => {
  const cards = Array.from({ length: 300 }, (_, n) => customCardStats(`card-${n}`, 'hope', RULESET));
  expect(new Set(cards.map((card) => card.wisdomCost))).toEqual(new Set([2, 3, 4, 5]));
  expect(new Set(cards.flatMap((card) => card.abilities.map(({ effect }) => effect))).size).toBe(6);
  expect(cards.filter((card) => card.abilities.length > 0).length).toBeGreaterThan(225);
  expect(new Set(cards.map((card) => JSON.stringify({ ...card, id: '' }))).size).toBeGreaterThan(150);
});
