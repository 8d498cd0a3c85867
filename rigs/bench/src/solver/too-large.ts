import { layoutFromSketch } from '@parlor/puzzle-rules';

/** Its search spends any budget that the solver allows. */
export const TOO_LARGE = layoutFromSketch(1, [
  'r...#....b',
  '.#y...#...',
  '...#p...#.',
  '#o...#....',
  '..#g...#..',
  '....#r...#',
  '.#....#y..',
  '...#..o.#.',
  '#....#..p.',
  '.b#....#.g',
]);
