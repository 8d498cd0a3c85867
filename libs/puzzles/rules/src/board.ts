import type { Cell, Layout, PlacedBlock } from './level';
import { PUZZLE_RULESET } from './ruleset';

export interface Block extends PlacedBlock {
  /** Stays with the block as it slides. A merge makes a block with a new id. */
  readonly id: number;
}

export interface Board {
  readonly width: number;
  readonly height: number;
  readonly merging: boolean;
  readonly walls: readonly Cell[];
  readonly blocks: readonly Block[];
  readonly nextBlockId: number;
}

export function boardOf({ world, grid, walls, blocks }: Layout): Board {
  return {
    width: grid.width,
    height: grid.height,
    merging: world >= PUZZLE_RULESET.firstMergingWorld,
    walls,
    blocks: blocks.map(({ x, y, color }, id) => ({ id, x, y, color })),
    nextBlockId: blocks.length,
  };
}

export function sameCell(one: Cell, other: Cell): boolean {
  return one.x === other.x && one.y === other.y;
}

export function blockAt(board: Board, cell: Cell): Block | undefined {
  return board.blocks.find((block) => sameCell(block, cell));
}

/** On the grid and not a wall. A block may be standing there. */
export function isFloor(board: Board, cell: Cell): boolean {
  const onGrid = cell.x >= 0 && cell.x < board.width && cell.y >= 0 && cell.y < board.height;
  return onGrid && !board.walls.some((wall) => sameCell(wall, cell));
}

export function isCleared(board: Board): boolean {
  return board.blocks.length === 0;
}
