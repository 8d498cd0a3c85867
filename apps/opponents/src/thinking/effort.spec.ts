import { effortFor } from './effort';

it.each([
  [0, 90_000, 1],
  [8, 90_000, 1],
  [16, 90_000, 0.5],
  [80, 90_000, 0.1],
  [1000, 90_000, 0.05],
  [0, 1000, 1],
  [1, 1000, 0.05],
])('with %i turns waiting and %i ms left, spends %f of the budget', (waiting, msLeft, effort) => {
  expect(effortFor(waiting, msLeft)).toBe(effort);
});
