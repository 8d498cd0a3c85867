import { DIRECTIONS, isFloor, neighbour, type Board, type Color, type Move } from '@parlor/puzzle-rules';

/** A bit for each primary, so that a merge is a bitwise or. 0 is an empty cell. */
const CODES: Readonly<Record<Color, number>> = { red: 1, blue: 2, yellow: 4, purple: 3, orange: 5, green: 6 };
const CELLS_PER_WORD = 10;
const BITS_PER_CELL = 3;
const NOWHERE = -1;
const { clz32 } = Math;

export function isPrimary(code: number): boolean {
  return (code & (code - 1)) === 0;
}

/** The blocks of one packed state, in arrays that are reused. */
export class BlockList {
  count = 0;
  readonly cells: Uint8Array;
  readonly codes: Uint8Array;

  constructor(capacity: number) {
    this.cells = new Uint8Array(capacity);
    this.codes = new Uint8Array(capacity);
  }

  unpack(state: Int32Array): void {
    let count = 0;
    for (let word = 0; word < state.length; word++) {
      for (let bits = state[word] ?? 0; bits !== 0; count++) {
        const place = ((31 - clz32(bits & -bits)) / BITS_PER_CELL) | 0;
        this.cells[count] = word * CELLS_PER_WORD + place;
        this.codes[count] = (bits >> (place * BITS_PER_CELL)) & 7;
        bits &= ~(7 << (place * BITS_PER_CELL));
      }
    }
    this.count = count;
  }
}

/** Returns true to stop. `move` is a cell times four plus a direction. */
export type ChildVisitor = (move: number, blocksRemoved: number) => boolean;

/**
 * The rules again, on states of three bits a cell. Blocks have no identity here, so positions that
 * differ only by swapping blocks of one colour are one state.
 */
export class PackedBoard {
  /** The state being looked at: first the start, then each child in turn. */
  readonly state: Int32Array;
  /** For a cell times four plus a direction, the next floor cell, or -1. */
  readonly next: Int8Array;
  readonly blocks: BlockList;
  private readonly grid: Uint8Array;

  constructor(readonly board: Board) {
    const { width, height } = board;
    this.grid = new Uint8Array(width * height);
    this.state = new Int32Array(Math.ceil(this.grid.length / CELLS_PER_WORD));
    this.blocks = new BlockList(board.blocks.length);
    this.next = new Int8Array(this.grid.length * 4);
    const floor = Array.from(this.grid, (_, cell) => isFloor(board, this.moveOf(cell * 4)));
    for (let move = 0; move < this.next.length; move++) {
      const from = this.moveOf(move);
      const { x, y } = neighbour(from, from.direction);
      this.next[move] = x >= 0 && x < width && floor[y * width + x] ? y * width + x : NOWHERE;
    }
    for (const { x, y, color } of board.blocks) this.toggle(y * width + x, CODES[color]);
  }

  moveOf(move: number): Move {
    const { width } = this.board;
    const cell = move >> 2;
    return { x: cell % width, y: (cell / width) | 0, direction: DIRECTIONS[move & 3] ?? 'up' };
  }

  /** Calls `visit` with `state` set to each of its children. True if the visitor stopped early. */
  forEachChild(visit: ChildVisitor): boolean {
    const { blocks, grid } = this;
    blocks.unpack(this.state);
    const { cells, codes, count } = blocks;
    for (let block = 0; block < count; block++) grid[cells[block] ?? 0] = codes[block] ?? 0;
    let stopped = false;
    for (let push = 0; push < count * 4 && !stopped; push++) {
      stopped = this.tryPush(cells[push >> 2] ?? 0, push & 3, visit);
    }
    for (let block = 0; block < count; block++) grid[cells[block] ?? 0] = 0;
    return stopped;
  }

  private tryPush(from: number, direction: number, visit: ChildVisitor): boolean {
    const { grid, next } = this;
    const code = grid[from] ?? 0;
    let to = from;
    let ahead = next[from * 4 + direction] ?? NOWHERE;
    while (ahead !== NOWHERE && grid[ahead] === 0) {
      to = ahead;
      ahead = next[to * 4 + direction] ?? NOWHERE;
    }

    const hit = ahead === NOWHERE ? 0 : (grid[ahead] ?? 0);
    const merges = hit !== 0 && this.board.merging && isPrimary(code) && isPrimary(hit);
    const removed = hit === code ? 2 : merges ? 1 : 0;
    if (removed === 0 && to === from) return false;

    // Toggling the mover's code fills an empty cell, empties its twin's and mixes another primary's.
    const target = removed === 0 ? to : ahead;
    this.toggle(from, code);
    this.toggle(target, code);
    const stopped = visit(from * 4 + direction, removed);
    this.toggle(from, code);
    this.toggle(target, code);
    return stopped;
  }

  private toggle(cell: number, code: number): void {
    const word = (cell / CELLS_PER_WORD) | 0;
    this.state[word] = (this.state[word] ?? 0) ^ (code << ((cell - word * CELLS_PER_WORD) * BITS_PER_CELL));
  }
}
