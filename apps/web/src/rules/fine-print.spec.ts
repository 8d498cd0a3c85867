import { RULESET } from '@parlor/card-rules';
import { RATING } from '@parlor/rating-rules';
import { finePrint } from './fine-print';

it('has no number of its own', () => {
  const [ruleset, rating] = JSON.parse(JSON.stringify([RULESET, RATING]), (_, value) =>
    typeof value === 'number' ? 7 : value,
  );
  const text = Object.values(finePrint(ruleset, rating)).flat().join(' ');
  // A boosted synergy is a product of two.
  expect(new Set(text.match(/\d+/g))).toEqual(new Set(['7', '49']));
});
