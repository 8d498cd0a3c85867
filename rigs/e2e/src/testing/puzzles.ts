import { readFileSync } from 'node:fs';
import { loadWorlds } from '@parlor/puzzle-levels';
import { blockAt, boardOf, type Layout, layoutFromSketch, push } from '@parlor/puzzle-rules';
import { solve } from '@parlor/puzzle-solver';
import type { Page } from 'playwright-core';

export const worlds = loadWorlds((name) => readFileSync(`libs/puzzles/levels/data/${name}`));

export function shortestSolution(layout: Layout) {
  const verdict = solve(boardOf(layout));
  if (verdict.status !== 'solved') throw new Error(`The level is ${verdict.status}.`);
  return [...verdict.moves];
}

const ARROWS = { up: 'ArrowUp', down: 'ArrowDown', left: 'ArrowLeft', right: 'ArrowRight' };

/** Waits for no animation: input during one must not be dropped. */
export async function solveByKeys(page: Page, layout: Layout) {
  await page.getByRole('application').waitFor();
  let board = boardOf(layout);
  for (const move of shortestSolution(layout)) {
    await page.keyboard.press(String(board.blocks.indexOf(blockAt(board, move)!) + 1));
    await page.keyboard.press(ARROWS[move.direction]);
    board = push(board, move)!.board;
  }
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
