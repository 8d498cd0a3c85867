import { isCleared, type Board, type Move } from '@parlor/puzzle-rules';
import { withinBudget, type Budget } from './budget';
import { HOPELESS, LowerBound } from './lower-bound';
import { PackedBoard } from './packed-board';
import { everyRegionPassesParity } from './regions';
import { NONE, StateTable } from './state-table';

type Outcome =
  | { readonly status: 'solved'; readonly moves: readonly Move[] }
  | { readonly status: 'unsolvable'; readonly proof: 'parity' | 'search' }
  | { readonly status: 'too_large' };

/** Plain data, so it can cross to and from a worker. `states` and `bytes` are what the search used. */
export type Verdict = Outcome & { readonly states: number; readonly bytes: number };

const PARENT = 0;
const MOVE = 1;
const DEPTH = 2;
const NEXT_IN_QUEUE = 3;
const FIELDS = 4;
/** The depth of a record whose state was later reached in fewer moves. */
const SUPERSEDED = -1;

/** A shortest solution from any position, or proof that there is none. Always the same for one board. */
export function solve(board: Board, budget: Partial<Budget> = {}): Verdict {
  const packed = new PackedBoard(board);
  const table = new StateTable(packed.state, FIELDS, withinBudget(budget));
  const outcome: Outcome = isCleared(board)
    ? { status: 'solved', moves: [] }
    : everyRegionPassesParity(packed)
      ? new Search(packed, table).run()
      : { status: 'unsolvable', proof: 'parity' };
  return { ...outcome, states: table.size, bytes: table.bytes };
}

/** A*, with a stack for each estimated length: among equals the newest, and so the deepest, goes first. */
class Search {
  private readonly bound: LowerBound;
  private readonly stacks: number[] = [];
  private length = 0;
  private parent = NONE;
  private childDepth = 0;
  private outcome: Outcome | undefined;

  constructor(
    private readonly packed: PackedBoard,
    private readonly table: StateTable,
  ) {
    this.bound = new LowerBound(packed);
  }

  run(): Outcome {
    const { packed, table, stacks } = this;
    const visit = (move: number): boolean => this.reach(move);
    this.reach(NONE);
    while (!this.outcome && this.length < stacks.length) {
      const record = stacks[this.length] ?? NONE;
      if (record === NONE) {
        this.length++;
        continue;
      }
      stacks[this.length] = table.get(record, NEXT_IN_QUEUE);
      if (table.get(record, DEPTH) === SUPERSEDED) continue;
      this.parent = record;
      this.childDepth = table.get(record, DEPTH) + 1;
      table.load(record);
      packed.forEachChild(visit);
    }
    return this.outcome ?? { status: 'unsolvable', proof: 'search' };
  }

  /** Queues the packed board's current state. True once the outcome is known. */
  private reach(move: number): boolean {
    const { table, stacks, childDepth } = this;
    const known = table.find();
    if (known !== NONE && table.get(known, DEPTH) <= childDepth) return false;
    const estimate = this.bound.estimate();
    if (estimate === HOPELESS) return false;
    if (estimate === 0) return this.finish({ status: 'solved', moves: this.movesEndingIn(move) });

    const record = table.add();
    if (record === NONE) return this.finish({ status: 'too_large' });
    if (known !== NONE) table.set(known, DEPTH, SUPERSEDED);
    // The bound can fall by more than one in a move, but no solution is shorter than `this.length`.
    const length = childDepth + estimate > this.length ? childDepth + estimate : this.length;
    while (stacks.length <= length) stacks.push(NONE);
    table.set(record, PARENT, this.parent);
    table.set(record, MOVE, move);
    table.set(record, DEPTH, childDepth);
    table.set(record, NEXT_IN_QUEUE, stacks[length] ?? NONE);
    stacks[length] = record;
    return false;
  }

  private finish(outcome: Outcome): true {
    this.outcome = outcome;
    return true;
  }

  private movesEndingIn(last: number): Move[] {
    const moves = [last];
    for (let record = this.parent; record > 0; record = this.table.get(record, PARENT)) {
      moves.push(this.table.get(record, MOVE));
    }
    return moves.reverse().map((move) => this.packed.moveOf(move));
  }
}
