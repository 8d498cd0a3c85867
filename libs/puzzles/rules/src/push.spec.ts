import fc from 'fast-check';
import { blockAt, boardOf, isFloor, type Block, type Board } from './board';
import { COLOR_TABLE, PRIMARIES } from './colors';
import { passesParity } from './parity';
import { legalSteps, neighbour, push, type Move, type MoveReport, type Step } from './push';
import { sketchOf } from './sketch';
import { anyLayout, sketched } from './testing/boards';
import vectors from './vectors/puzzle.json';

describe('push', () => {
  it.each(vectors.pushes)('$name', ({ world, before, push: move, counts, after }) => {
    const board = sketched(world, ...before);
    const step = push(board, move as Move);
    expect(step !== undefined).toBe(counts);
    expect(sketchOf(step?.board ?? board)).toEqual(after);
  });

  it('is no move where no block stands', () => {
    expect(push(sketched(1, 'r..', '...', '...'), { x: 1, y: 1, direction: 'up' })).toBeUndefined();
  });

  it('reports the slide and then the merge', () => {
    const red = { id: 0, x: 0, y: 0, color: 'red' };
    expect(push(sketched(2, 'r..b', '....', '....'), { x: 0, y: 0, direction: 'right' })?.reports).toEqual([
      { type: 'slid', block: red, from: { x: 0, y: 0 }, to: { x: 2, y: 0 } },
      {
        type: 'merged',
        blocks: [
          { ...red, x: 2 },
          { id: 1, x: 3, y: 0, color: 'blue' },
        ],
        color: 'purple',
        cell: { x: 3, y: 0 },
        created: { id: 2, x: 3, y: 0, color: 'purple' },
      },
    ]);
  });

  it('reports no slide when neighbours destroy each other', () => {
    expect(push(sketched(1, 'rr.', '...', '...'), { x: 1, y: 0, direction: 'left' })?.reports).toMatchObject([
      { type: 'destroyed', blocks: [{ id: 1 }, { id: 0 }], cell: { x: 0, y: 0 } },
    ]);
  });
});

describe('in random games', () => {
  function forEachStep(check: (before: Board, step: Step) => void) {
    const game = fc.property(
      anyLayout,
      fc.array(fc.nat(), { minLength: 10, maxLength: 30 }),
      (layout, choices) => {
        let board = boardOf(layout);
        for (const choice of choices) {
          const steps = legalSteps(board);
          const step = steps[choice % steps.length];
          if (!step) return;
          check(board, step);
          board = step.board;
        }
      },
    );
    fc.assert(game, { seed: 4, numRuns: 100 });
  }

  function animate(blocks: readonly Block[], report: MoveReport) {
    if (report.type === 'slid')
      return blocks.map((b) => (b.id === report.block.id ? { ...b, ...report.to } : b));
    const rest = blocks.filter((block) => report.blocks.every(({ id }) => id !== block.id));
    return report.type === 'merged' ? [...rest, report.created] : rest;
  }

  it('every block has a floor cell and an id to itself', () => {
    forEachStep((_before, { board }) => {
      expect(board.blocks.every((block) => isFloor(board, block) && blockAt(board, block) === block)).toBe(
        true,
      );
      expect(new Set(board.blocks.map(({ id }) => id)).size).toBe(board.blocks.length);
    });
  });

  it('the reports alone lead from one board to the next, with one collision at most', () => {
    forEachStep((before, { board, reports }) => {
      expect(reports.reduce(animate, before.blocks)).toEqual(board.blocks);
      expect(reports.map(({ type }) => type).join()).toMatch(/^(slid|(slid,)?(destroyed|merged))$/);
    });
  });

  it('a slide ends against something', () => {
    forEachStep((before, { move, reports: [first] }) => {
      if (first?.type !== 'slid') return;
      const ahead = neighbour(first.to, move.direction);
      expect(!isFloor(before, ahead) || blockAt(before, ahead) !== undefined).toBe(true);
    });
  });

  it('each primary, alone or in a mix, leaves in pairs, and a hopeless board stays hopeless', () => {
    const pigments = ({ blocks }: Board) =>
      PRIMARIES.map(
        (primary) =>
          blocks.filter(({ color }) => color === primary || COLOR_TABLE[color].madeFrom.includes(primary))
            .length % 2,
      );
    forEachStep((before, { board }) => {
      expect(pigments(board)).toEqual(pigments(before));
      expect(passesParity(board) && !passesParity(before)).toBe(false);
    });
  });
});
