import { starsFor } from './stars';

it('gives three stars at par or better, two within two moves, and one otherwise', () => {
  expect([4, 5, 6, 7, 8, 100].map((moves) => starsFor(moves, 5))).toEqual([3, 3, 2, 2, 1, 1]);
});
