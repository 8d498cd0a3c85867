import { boardOf, replaySolution, sketchOf, type Layout, type Step } from '@parlor/puzzle-rules';
import { solve } from '@parlor/puzzle-solver';

export function solutionOf(layout: Layout) {
  const verdict = solve(boardOf(layout));
  const replayed = verdict.status === 'solved' && replaySolution(boardOf(layout), verdict.moves);
  if (!replayed || !replayed.ok) throw new Error(`No solution for ${sketchOf(boardOf(layout)).join('/')}`);
  return replayed.steps;
}

export const endOf = (step: Step) => step.reports.at(-1)!;

/** The same for two layouts that differ only by rotation, mirroring or a swap of colours. */
export function shapeOf(layout: Layout) {
  const turn = (rows: string[]) =>
    [...rows[0]!].map((_, x) =>
      rows
        .map((row) => row[x])
        .reverse()
        .join(''),
    );
  const views: string[] = [];
  for (let rows = sketchOf(boardOf(layout)); views.length < 8; rows = turn(rows)) {
    views.push(rows.join('/'), rows.toReversed().join('/'));
  }
  // Colours are named by first appearance, which forgets more than a swap that keeps the mixes would.
  const recolor = (view: string) => {
    const seen = [...new Set(view.match(/[a-z]/g))];
    return view.replace(/[a-z]/g, (letter) => String(seen.indexOf(letter)));
  };
  return views.map(recolor).sort()[0];
}
