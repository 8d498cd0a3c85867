import { boardOf, sketchOf, type Layout, type Step } from '@parlor/puzzle-rules';
import { hintCost } from '@parlor/puzzle-levels';
import { baitOf, hasIdlePair, shortestSolution, solutionCount, stopperOf } from './measure';

const PLAYS_SAMPLED = 8;

export const LEGEND =
  'A move reads r01>31: red from x 0, y 1 to x 3, y 1. Then |b stops against blue, * destroys, =p merges.';

/** A candidate's sketch, figures and one shortest solution, for choosing among many. */
export function describeLayout(layout: Layout): string {
  const board = boardOf(layout);
  const sketch = sketchOf(board).join('/');
  const solution = shortestSolution(board);
  if (!solution) return `${sketch}  unsolvable, or too open to measure`;

  const par = solution.steps.length;
  const count = solutionCount(board, par);
  const figures = [
    `par ${par}`,
    `solutions ${count?.shortest ?? 'many'} (${count?.withoutMerge ?? 'some'} mergeless)`,
    `bait ${baitOf(board, par)}`,
    `hint states ${hintCost(board, PLAYS_SAMPLED)}`,
    ...(hasIdlePair(layout, par) ? ['idle pair'] : []),
  ];
  return `${sketch}  ${figures.join(', ')}\n    ${solution.steps.map(notation).join(' ')}`;
}

function notation(step: Step): string {
  const last = step.reports.at(-1);
  if (!last) return '';
  const [mover, end] = last.type === 'slid' ? [last.block, last.to] : [last.blocks[0], last.cell];
  const stopper = stopperOf(step);
  const stop = stopper ? `|${stopper.color[0]}` : '';
  const result = last.type === 'merged' ? `=${last.color[0]}` : last.type === 'destroyed' ? '*' : stop;
  return `${mover.color[0]}${step.move.x}${step.move.y}>${end.x}${end.y}${result}`;
}
