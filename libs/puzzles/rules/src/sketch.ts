import { blockAt, isFloor, type Board } from './board';
import { COLORS } from './colors';
import type { Cell, Layout, PlacedBlock } from './level';

/** Reads rows from the top: `.` is empty, `#` a wall, and `r b y p o g` a block by its first letter. */
export function layoutFromSketch(world: number, rows: readonly string[]): Layout {
  const walls: Cell[] = [];
  const blocks: PlacedBlock[] = [];
  rows.forEach((row, y) => {
    [...row].forEach((mark, x) => {
      const color = COLORS.find((name) => name.startsWith(mark));
      if (color) blocks.push({ x, y, color });
      else if (mark === '#') walls.push({ x, y });
      else if (mark !== '.') throw new RangeError(`Unknown mark "${mark}" at x ${x}, y ${y} of a sketch.`);
    });
  });
  return { world, grid: { width: rows[0]?.length ?? 0, height: rows.length }, blocks, walls };
}

export function sketchOf(board: Board): string[] {
  const markAt = (cell: Cell): string => blockAt(board, cell)?.color[0] ?? (isFloor(board, cell) ? '.' : '#');
  return Array.from({ length: board.height }, (_row, y) =>
    Array.from({ length: board.width }, (_cell, x) => markAt({ x, y })).join(''),
  );
}
