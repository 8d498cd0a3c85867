import {
  getDailyPuzzle,
  getPuzzleProgress,
  listPuzzleLevels,
  reportLevelPlay,
  solveDailyPuzzle,
  solvePuzzleLevel,
} from '@parlor/contracts';
import { worldLocks } from '@parlor/puzzle-levels';
import { boardOf, isCleared, legalSteps, type Level, type Move } from '@parlor/puzzle-rules';
import { solve } from '@parlor/puzzle-solver';
import type { Visitor } from './visitor';

const MOST_LEVELS_A_VISIT = 5;
const DETOUR_BUDGET = { maxStates: 20_000 };

const shortest = new Map<string, readonly Move[]>();

function shortestWay(level: Level): Move[] {
  if (!shortest.has(level.id)) {
    const verdict = solve(boardOf(level));
    shortest.set(level.id, verdict.status === 'solved' ? verdict.moves : []);
  }
  return [...(shortest.get(level.id) ?? [])];
}

/** Some moves at random, and the shortest way from there. From a dead end they start again. */
function wayThrough(visitor: Visitor, level: Level): Move[] {
  const detour: Move[] = [];
  let board = boardOf(level);
  for (
    let left = visitor.upTo(Math.round(5 * (1 - visitor.persona.skill)));
    left > 0 && !isCleared(board);
    left--
  ) {
    const steps = legalSteps(board);
    const step = steps[visitor.upTo(steps.length - 1)];
    if (!step) break;
    detour.push(step.move);
    board = step.board;
  }
  const rest = detour.length > 0 && solve(board, DETOUR_BUDGET);
  return rest && rest.status === 'solved' ? [...detour, ...rest.moves] : shortestWay(level);
}

/** The longer its par, the likelier a level is to stop them. Returns whether they cleared it. */
async function attempt(visitor: Visitor, level: Level): Promise<boolean> {
  const { id, par } = level;
  const hardness = Math.min(0.8, (par / 16) * (1.4 - visitor.persona.skill));
  await visitor.call(reportLevelPlay, { id, what: 'started' });
  const hints = visitor.chance(hardness) ? 1 + visitor.upTo(1) : 0;
  for (let moves = 0; moves < hints; moves++)
    await visitor.call(reportLevelPlay, { id, what: 'hinted', moves });
  if (visitor.chance(hardness * 0.7 ** hints)) {
    await visitor.call(reportLevelPlay, { id, what: 'quit', moves: visitor.upTo(2 * par) });
    return false;
  }
  await visitor.call(solvePuzzleLevel, { id, moves: wayThrough(visitor, level) });
  return true;
}

/** The next level that is open; failing that, one with stars left to earn. */
export async function playLevels(visitor: Visitor): Promise<void> {
  const { items, worlds } = await visitor.call(listPuzzleLevels, {});
  const lockable = worlds.map((world) => ({
    ...world,
    levels: items.filter((one) => one.world === world.world),
  }));
  for (let left = 1 + visitor.upTo(MOST_LEVELS_A_VISIT - 1); left > 0; left--) {
    const { levels: results } = await visitor.call(getPuzzleProgress, {});
    const locks = worldLocks(lockable, results);
    const open = items.filter((level) => locks.some(({ world, open }) => open && world === level.world));
    const starsAt = (level: Level): number => results.find(({ id }) => id === level.id)?.stars ?? 0;
    const next = open.find((level) => starsAt(level) === 0) ?? open.find((level) => starsAt(level) < 3);
    if (!next || (!(await attempt(visitor, next)) && visitor.chance(0.6))) return;
  }
}

export async function playDaily(visitor: Visitor): Promise<void> {
  const { date, level } = await visitor.call(getDailyPuzzle, {});
  await visitor.call(solveDailyPuzzle, { date, moves: wayThrough(visitor, level) });
}
