import { COLORS, isCleared, legalSteps, type Board } from '@parlor/puzzle-rules';

/**
 * The fewest moves, or undefined if there is no solution, by textbook breadth-first search over the
 * game's own rules. It has no budget: it is the reference for tests and the benchmark's baseline.
 */
export function plainSearch(start: Board): number | undefined {
  if (isCleared(start)) return 0;
  const seen = new Set([keyOf(start)]);
  let frontier = [start];
  for (let moves = 1; frontier.length > 0; moves++) {
    const next: Board[] = [];
    for (const position of frontier) {
      for (const { board } of legalSteps(position)) {
        if (isCleared(board)) return moves;
        const key = keyOf(board);
        if (seen.has(key)) continue;
        seen.add(key);
        next.push(board);
      }
    }
    frontier = next;
  }
  return undefined;
}

/** Ignores ids, so that swapping two blocks of one colour is not a new position. */
function keyOf({ blocks, width }: Board): string {
  const codes = blocks.map(({ x, y, color }) => (y * width + x) * COLORS.length + COLORS.indexOf(color));
  return String.fromCharCode(...codes.sort((one, other) => one - other));
}
