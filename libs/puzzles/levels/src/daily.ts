import { DAY_MS } from '@parlor/formats';
import { boardOf, type Layout, type Level } from '@parlor/puzzle-rules';
import { countSolutions, solve } from '@parlor/puzzle-solver';
import { withoutIdleWalls } from './generation/idle-walls';
import { isOneRoom } from './generation/one-room';
import { scatter, seededDice, type Recipe } from './generation/scatter';

// Stored results name a daily only by its date, so nothing here may change what a date gives. The
// choice rests on facts of a board (par, number of solutions), never on how the solver found them,
// and every recipe is small enough for the solver's budget to decide any of its boards.
const PAR_FROM_SUNDAY = [9, 5, 6, 7, 7, 8, 8];
const HIGHEST_PAR = 9;
const RECIPES: readonly Recipe[] = [
  ...['rbp', 'ryo', 'byg'].map((blocks) => ({ world: 2, width: 6, height: 6, blocks, walls: 8 })),
  ...['rrbb', 'rryy', 'bbyy'].map((blocks) => ({ world: 2, width: 5, height: 5, blocks, walls: 6 })),
];
const BOARDS_TRIED = 240;

interface Candidate {
  readonly layout: Layout;
  readonly par: number;
  readonly offPar: number;
  readonly solutions: number;
}

/** The puzzle of a `YYYY-MM-DD` date, with its proven par: easiest on Monday, hardest on Sunday. */
export function dailyPuzzle(date: string): Level {
  const day = parseDay(date);
  const dice = seededDice(day.getTime() / DAY_MS);
  const recipe = RECIPES[dice(RECIPES.length)];
  const wantedPar = PAR_FROM_SUNDAY[day.getUTCDay()];
  let best: Candidate | undefined;
  for (let tried = 0; recipe && wantedPar && tried < BOARDS_TRIED; tried++) {
    best = better(best, scatter(recipe, dice), wantedPar);
  }
  if (!best) throw new Error(`None of the ${BOARDS_TRIED} boards tried for ${date} will do.`);

  return {
    id: `daily_${date}`,
    level: 1,
    title: `Daily ${date}`,
    ...withoutIdleWalls(best.layout, best.par),
    objective: { type: 'clear_all' },
    par: best.par,
    hints: [],
  };
}

/** Of boards that need a merge, the nearer to the wanted par wins, then the one with fewer solutions. */
function better(best: Candidate | undefined, layout: Layout, wantedPar: number): Candidate | undefined {
  const board = boardOf(layout);
  const verdict = isOneRoom(layout) ? solve(board) : undefined;
  if (verdict?.status !== 'solved') return best;
  const par = verdict.moves.length;
  const offPar = Math.abs(par - wantedPar);
  if (par > HIGHEST_PAR || (best && offPar > best.offPar)) return best;
  const count = countSolutions(board, par);
  if (count?.withoutMerge !== 0) return best;
  const solutions = count.shortest;
  return best?.offPar === offPar && best.solutions <= solutions ? best : { layout, par, offPar, solutions };
}

function parseDay(date: string): Date {
  const day = new Date(`${date}T00:00:00Z`);
  // Date reads 30 February as 2 March, so the date must also come back as it went in.
  if (/^\d{4}-\d\d-\d\d$/.test(date) && !Number.isNaN(day.getTime()) && day.toISOString().startsWith(date))
    return day;
  throw new RangeError(`${JSON.stringify(date.slice(0, 40))} is not a date of the form YYYY-MM-DD.`);
}
