import { RULESET } from '@parlor/card-rules';
import { finePrint } from './fine-print';

it('has no number of its own', () => {
  const allSevens = JSON.parse(JSON.stringify(RULESET), (_, value) =>
    typeof value === 'number' ? 7 : value,
  );
  const text = Object.values(finePrint(allSevens)).flat().join(' ');
  // A boosted synergy is a product of two.
  expect(new Set(text.match(/\d+/g))).toEqual(new Set(['7', '49']));
});
