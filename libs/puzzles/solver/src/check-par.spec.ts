import { layoutFromSketch, type Level } from '@parlor/puzzle-rules';
import { checkPar } from './check-par';

const levelWith = (par: number, top = 'r..'): Level => ({
  ...layoutFromSketch(1, [top, '...', '..r']),
  id: 'mine',
  level: 1,
  objective: { type: 'clear_all' },
  par,
  hints: [],
});

it.each([
  [levelWith(2), {}, undefined],
  [levelWith(5), {}, 'Par is 5, but the level can be cleared in 2.'],
  [levelWith(1), {}, 'Par is 1, but the level needs at least 2 moves.'],
  [levelWith(2, 'b..'), {}, 'Par is 2, but the level has no solution.'],
  [levelWith(2), { maxStates: 1 }, 'Par is 2, but the level is too large to decide.'],
])('checkPar says how a stated par differs from the true one (%#)', (level, budget, notice) => {
  expect(checkPar(level, budget).notice).toBe(notice);
});
