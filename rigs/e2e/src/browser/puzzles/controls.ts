import { type Layout, neighbour } from '@parlor/puzzle-rules';
import type { Page } from 'playwright-core';
import { shortestSolution } from '../../testing/puzzles';

export const button = (page: Page, name: string) => page.getByRole('button', { name, exact: true });
export const link = (page: Page, name: string | RegExp) => page.getByRole('link', { name });
export const sees = (page: Page, text: string | RegExp) => page.getByText(text).first().waitFor();

/** The centre of each cell, on the screen. */
export async function cellsOf(page: Page, { grid }: Layout, role: 'application' | 'grid' = 'application') {
  const box = (await page.getByRole(role).boundingBox())!;
  const size = box.width / grid.width;
  return ({ x, y }: { x: number; y: number }) => ({
    x: box.x + (x + 0.5) * size,
    y: box.y + (y + 0.5) * size,
  });
}

// Neither of these waits for an animation: input during one must not be dropped.
export async function swipe(page: Page, layout: Layout, moves = shortestSolution(layout)) {
  const [centre, touch] = [await cellsOf(page, layout), await page.context().newCDPSession(page)];
  for (const move of moves) {
    const [from, to] = [centre(move), centre(neighbour(move, move.direction))];
    await touch.send('Input.dispatchTouchEvent', { type: 'touchStart', touchPoints: [from] });
    await touch.send('Input.dispatchTouchEvent', { type: 'touchMove', touchPoints: [to] });
    await touch.send('Input.dispatchTouchEvent', { type: 'touchEnd', touchPoints: [] });
  }
}

export async function drag(page: Page, layout: Layout, moves = shortestSolution(layout)) {
  const centre = await cellsOf(page, layout);
  for (const move of moves) {
    const [from, to] = [centre(move), centre(neighbour(move, move.direction))];
    await page.mouse.move(from.x, from.y);
    await page.mouse.down();
    await page.mouse.move(to.x, to.y);
    await page.mouse.up();
  }
}
