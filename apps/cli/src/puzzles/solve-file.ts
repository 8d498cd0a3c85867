import {
  boardOf,
  blockAt,
  type Layout,
  type Move,
  push,
  PUZZLE_RULESET,
  readDraft,
} from '@parlor/puzzle-rules';
import { checkPar, type ParCheck, solve, type Verdict } from '@parlor/puzzle-solver';
import { counted } from '@parlor/formats';
import { readBounded } from '../bounded-file';

export interface Report {
  readonly output?: string;
  /** For standard error. */
  readonly notice?: string;
  readonly exitCode: number;
}

const UNREADABLE = 2;
const TOO_LARGE = 3;

export async function solveFile(file: string, { json }: { json: boolean }): Promise<Report> {
  const bytes = await readBounded(file, PUZZLE_RULESET.maxFileBytes);
  if ('notice' in bytes) return { notice: bytes.notice, exitCode: UNREADABLE };
  const reading = readDraft(bytes, file);
  if (!reading.ok) return { notice: reading.problem.message, exitCode: UNREADABLE };

  const draft = reading.value;
  const { verdict, notice }: ParCheck =
    draft.par === undefined ? { verdict: solve(boardOf(draft)) } : checkPar({ ...draft, par: draft.par });
  return {
    output: json ? JSON.stringify(asJson(verdict)) : inWords(draft, verdict),
    notice: verdict.status === 'solved' && notice ? `${file}: ${notice}` : undefined,
    exitCode: verdict.status === 'too_large' ? TOO_LARGE : 0,
  };
}

function asJson(verdict: Verdict): object {
  if (verdict.status === 'too_large') return { solvable: null, reason: 'too_large' };
  return verdict.status === 'solved' ? { solvable: true, moves: verdict.moves } : { solvable: false };
}

function inWords(layout: Layout, verdict: Verdict): string {
  if (verdict.status === 'unsolvable') return 'No solution.';
  if (verdict.status === 'too_large') {
    return `Too large to decide: the search stopped at ${verdict.states.toLocaleString('en')} positions.`;
  }
  const { length } = verdict.moves;
  return [`Solvable in ${counted(length, 'move')}:`, ...steps(layout, verdict.moves)].join('\n');
}

function steps(layout: Layout, moves: readonly Move[]): string[] {
  let board = boardOf(layout);
  return moves.map((move, index) => {
    const color = blockAt(board, move)?.color;
    board = push(board, move)?.board ?? board;
    return `${String(index + 1).padStart(3)}. ${color} at x ${move.x}, y ${move.y}: ${move.direction}`;
  });
}
