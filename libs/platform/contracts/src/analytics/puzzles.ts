import { z } from 'zod';
import { endpoint } from '../endpoint';
import { count } from '../fields';
import { analyticsReport, dayRange, proportion } from './report';

/** The lower ends of the bands in which moves are counted. The last band has no upper end. */
export const OVER_PAR_BANDS = [0, 1, 2, 3, 5, 10] as const;
export const QUIT_MOVE_BANDS = [0, 1, 3, 6, 11, 21] as const;

const band = z.object({ from: count, to: count.nullable(), count });

const levelFigures = z.object({
  levelId: z.string(),
  world: count,
  level: count,
  title: z.string(),
  par: count,
  players: count,
  starts: count,
  clears: proportion.describe('The players who cleared it.'),
  stars: z.object({ one: count, two: count, three: count, mean: z.number().nullable() }),
  meanMoves: z.number().nullable(),
  overPar: z.array(band).describe('Players, by how far their best clear is over par.'),
  hints: count,
  hinted: proportion.describe('The players who took a hint.'),
  quits: count,
  quitsByMoves: z.array(band),
  gaveUp: proportion.describe('The players who never cleared it and have tried no level since.'),
});

export const getPuzzlesReport = endpoint({
  service: 'analytics',
  name: 'getPuzzlesReport',
  summary: 'For each level, what became of the players who first tried it in the range',
  access: 'admin',
  http: { method: 'GET', path: '/admin/analytics/puzzles' },
  input: dayRange.extend({ world: z.coerce.number<number>().int().min(1).optional() }),
  reply: analyticsReport.extend({ levels: z.array(levelFigures).describe('In the order of play.') }),
});
