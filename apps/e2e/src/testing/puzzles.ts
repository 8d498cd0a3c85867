import { readFileSync } from 'node:fs';
import { loadWorlds } from '@parlor/puzzle-levels';
import { boardOf, type Layout, layoutFromSketch } from '@parlor/puzzle-rules';
import { solve } from '@parlor/puzzle-solver';

export const worlds = loadWorlds((name) => readFileSync(`libs/puzzle-levels/data/${name}`));

export function shortestSolution(layout: Layout) {
  const verdict = solve(boardOf(layout));
  if (verdict.status !== 'solved') throw new Error(`The level is ${verdict.status}.`);
  return [...verdict.moves];
}

/** Its search outgrows any budget that the solver allows. */
export const HUGE_LAYOUT = layoutFromSketch(2, [
  'r..#..b..y',
  '..g...#...',
  '.#...p...o',
  'y...#..r..',
  '..b....#..',
  '#...o....g',
  '..r..#.y..',
  '.p.#.....b',
  '.....y.#..',
  'b.#.....r.',
]);
