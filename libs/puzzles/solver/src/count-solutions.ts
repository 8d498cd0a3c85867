import { isCleared, type Board } from '@parlor/puzzle-rules';
import { withinBudget, type Budget } from './budget';
import { HOPELESS, LowerBound } from './lower-bound';
import { PackedBoard } from './packed-board';
import { everyRegionPassesParity } from './regions';
import { NONE, StateTable } from './state-table';

export interface SolutionCount {
  /** Move lists that clear the board in the fewest moves. Counts stop at a billion. */
  readonly shortest: number;
  readonly withoutMerge: number;
}

const DEPTH = 0;
const PATHS = 1;
const PATHS_WITHOUT_MERGE = 2;
const FIELDS = 3;
const MOST_PATHS = 1e9;
const NO_SOLUTIONS: SolutionCount = { shortest: 0, withoutMerge: 0 };

/**
 * Counts the shortest solutions, if they take `maxMoves` or fewer, breadth first over every state
 * that might lie on one. Undefined past the budget.
 */
export function countSolutions(
  board: Board,
  maxMoves: number,
  budget: Partial<Budget> = {},
): SolutionCount | undefined {
  const packed = new PackedBoard(board);
  const table = new StateTable(packed.state, FIELDS, withinBudget(budget));
  if (!everyRegionPassesParity(packed)) return NO_SOLUTIONS;
  const bound = new LowerBound(packed);
  table.find();
  if (table.add() === NONE) return undefined;
  table.set(0, PATHS, 1);
  table.set(0, PATHS_WITHOUT_MERGE, 1);

  let cleared = isCleared(board) ? 0 : NONE;
  let parent = 0;
  const addPaths = (child: number, field: number): void => {
    const paths = table.get(child, field) + table.get(parent, field);
    table.set(child, field, paths < MOST_PATHS ? paths : MOST_PATHS);
  };
  const reach = (_move: number, blocksRemoved: number): boolean => {
    const depth = table.get(parent, DEPTH) + 1;
    let child = table.find();
    if (child === NONE) {
      const estimate = bound.estimate();
      if (estimate === HOPELESS || depth + estimate > maxMoves) return false;
      child = table.add();
      if (child === NONE) return true;
      table.set(child, DEPTH, depth);
      if (estimate === 0) cleared = child;
    }
    if (table.get(child, DEPTH) !== depth) return false;
    addPaths(child, PATHS);
    if (blocksRemoved !== 1) addPaths(child, PATHS_WITHOUT_MERGE);
    return false;
  };

  for (; parent < table.size; parent++) {
    table.load(parent);
    if (packed.forEachChild(reach)) return undefined;
  }
  if (cleared === NONE) return NO_SOLUTIONS;
  return { shortest: table.get(cleared, PATHS), withoutMerge: table.get(cleared, PATHS_WITHOUT_MERGE) };
}
