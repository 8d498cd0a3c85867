import { boardOf, DIRECTIONS, isFloor, neighbour, type Cell, type Layout } from '@parlor/puzzle-rules';

/** Whether all the floor is connected, with no walled-off pocket. */
export function isOneRoom(layout: Layout): boolean {
  const board = boardOf(layout);
  const seen = new Set<number>();
  const flood = (cell: Cell): void => {
    const index = cell.y * board.width + cell.x;
    if (seen.has(index) || !isFloor(board, cell)) return;
    seen.add(index);
    for (const direction of DIRECTIONS) flood(neighbour(cell, direction));
  };
  board.blocks.slice(0, 1).forEach(flood);
  return seen.size + board.walls.length === board.width * board.height;
}
