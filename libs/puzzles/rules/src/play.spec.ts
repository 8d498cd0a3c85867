import fc from 'fast-check';
import { boardOf } from './board';
import { currentBoard, goToMove, movesOf, playMove, type Play, startPlay } from './play';
import { legalSteps } from './push';
import { replay } from './replay';
import { anyLayout, sketched } from './testing/boards';

const undo = (play: Play) => goToMove(play, play.done.length - 1);
const redo = (play: Play) => goToMove(play, play.done.length + 1);

describe('a play', () => {
  const fresh = startPlay(sketched(1, 'r..', '...', '..r'));
  const moved = playMove(fresh, { x: 0, y: 0, direction: 'right' });

  it('does not count a push that changes nothing, or lose the redo to it', () => {
    const undone = undo(moved);
    expect(playMove(undone, { x: 0, y: 0, direction: 'left' })).toBe(undone);
  });

  it('has nothing to undo at the start, and nothing to redo at the end', () => {
    expect(undo(fresh)).toBe(fresh);
    expect(redo(moved)).toBe(moved);
  });

  it('forgets the redo after another move', () => {
    expect(playMove(undo(moved), { x: 0, y: 0, direction: 'down' }).undone).toEqual([]);
  });

  it('restores every board and move count of a random game by undo, redo and restart', () => {
    const game = fc.property(
      anyLayout,
      fc.array(fc.nat(), { minLength: 5, maxLength: 25 }),
      (layout, choices) => {
        let play = startPlay(boardOf(layout));
        const boards = [JSON.stringify(play.start)];
        for (const choice of choices) {
          const steps = legalSteps(currentBoard(play));
          if (steps.length === 0) break;
          play = playMove(play, steps[choice % steps.length]!.move);
          boards.push(JSON.stringify(currentBoard(play)));
        }
        const end = play;
        expect(replay(end.start, movesOf(end))).toMatchObject({ board: currentBoard(end) });

        for (let count = boards.length - 1; count >= 0; count--, play = undo(play)) {
          expect([JSON.stringify(currentBoard(play)), play.done.length]).toEqual([boards[count], count]);
          expect(JSON.stringify(currentBoard(goToMove(end, count)))).toBe(boards[count]);
        }
        expect(goToMove(end, 0)).toEqual(play);
        expect(boards.reduce((redone) => redo(redone), play)).toEqual(end);
      },
    );
    fc.assert(game, { seed: 7, numRuns: 100 });
  });
});
