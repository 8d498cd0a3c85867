import { blockAt, isFloor, sameCell, type Block, type Board } from './board';
import { mix, type Color } from './colors';
import type { Cell } from './level';

export const DIRECTIONS = ['up', 'down', 'left', 'right'] as const;
export type Direction = (typeof DIRECTIONS)[number];

/** Pushes the block that stands at `x`, `y`. */
export interface Move extends Cell {
  readonly direction: Direction;
}

/** Both blocks as they stand when they touch. */
type Pair = readonly [moving: Block, still: Block];

/** In a collision, `cell` is the still block's, and the slide before it ends beside that cell. */
export type MoveReport =
  | { readonly type: 'slid'; readonly block: Block; readonly from: Cell; readonly to: Cell }
  | { readonly type: 'destroyed'; readonly blocks: Pair; readonly cell: Cell }
  | {
      readonly type: 'merged';
      readonly blocks: Pair;
      readonly color: Color;
      readonly cell: Cell;
      readonly created: Block;
    };

/** A move that counted, the board after it, and what happened, in order. */
export interface Step {
  readonly move: Move;
  readonly board: Board;
  readonly reports: readonly MoveReport[];
}

const OFFSETS: Readonly<Record<Direction, Cell>> = {
  up: { x: 0, y: -1 },
  down: { x: 0, y: 1 },
  left: { x: -1, y: 0 },
  right: { x: 1, y: 0 },
};

export function neighbour({ x, y }: Cell, direction: Direction): Cell {
  return { x: x + OFFSETS[direction].x, y: y + OFFSETS[direction].y };
}

/** Undefined when the push is no move: there is no block there, or nothing would change. */
export function push(board: Board, { x, y, direction }: Move): Step | undefined {
  const from = { x, y };
  const block = blockAt(board, from);
  if (!block) return undefined;

  const move = { x, y, direction };
  const to = slideEnd(board, from, direction);
  const moving = { id: block.id, x: to.x, y: to.y, color: block.color };
  const slide: MoveReport[] = sameCell(from, to) ? [] : [{ type: 'slid', block, from, to }];
  const still = blockAt(board, neighbour(to, direction));
  const collision = still && collide(board, moving, still);

  if (collision) return { move, board: collision.board, reports: [...slide, collision.report] };
  if (slide.length === 0) return undefined;
  const blocks = board.blocks.map((other) => (other === block ? moving : other));
  return { move, board: { ...board, blocks }, reports: slide };
}

/** Every move that counts on this board. */
export function legalSteps(board: Board): Step[] {
  const steps: Step[] = [];
  for (const { x, y } of board.blocks) {
    for (const direction of DIRECTIONS) {
      const step = push(board, { x, y, direction });
      if (step) steps.push(step);
    }
  }
  return steps;
}

function slideEnd(board: Board, from: Cell, direction: Direction): Cell {
  const next = neighbour(from, direction);
  return isFloor(board, next) && !blockAt(board, next) ? slideEnd(board, next, direction) : from;
}

function collide(
  board: Board,
  moving: Block,
  still: Block,
): { board: Board; report: MoveReport } | undefined {
  const blocks: Pair = [moving, still];
  const cell = { x: still.x, y: still.y };
  const rest = board.blocks.filter(({ id }) => id !== moving.id && id !== still.id);
  if (moving.color === still.color) {
    return { board: { ...board, blocks: rest }, report: { type: 'destroyed', blocks, cell } };
  }

  const color = board.merging ? mix(moving.color, still.color) : undefined;
  if (!color) return undefined;
  const created = { id: board.nextBlockId, ...cell, color };
  return {
    board: { ...board, blocks: [...rest, created], nextBlockId: created.id + 1 },
    report: { type: 'merged', blocks, color, cell, created },
  };
}
