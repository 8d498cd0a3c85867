import { currentBoard, goToMove, legalSteps, playMove, startPlay, type Play } from '@parlor/puzzle-rules';
import { advise } from './advice';
import { solve } from './solve';
import { randomBoards, sketched } from './testing/boards';

describe('advise', () => {
  const start = startPlay(sketched(2, 'r..', '...', 'b.p'));

  it('gives a shortest way on from the current position', () => {
    const advice = advise(playMove(start, { x: 0, y: 0, direction: 'down' }));
    expect(advice).toEqual({ status: 'winnable', moves: [{ x: 0, y: 2, direction: 'right' }] });
  });

  it('does not call a play lost for want of budget', () => {
    expect(advise(start, { maxStates: 1 })).toEqual({ status: 'too_large' });
  });

  it('finds the last winnable position of random plays', () => {
    const winnable = (play: Play, count: number) =>
      solve(currentBoard(goToMove(play, count))).status === 'solved';
    let lostMidway = 0;
    randomBoards(6, 400).forEach(({ name, board }, seed) => {
      let play = startPlay(board);
      for (let turn = 1; turn <= 12; turn++) {
        const steps = legalSteps(currentBoard(play));
        if (steps.length > 0) play = playMove(play, steps[(seed + turn * turn) % steps.length]!.move);
      }
      const last = Array.from({ length: play.done.length + 1 }, (_, count) =>
        winnable(play, count),
      ).lastIndexOf(true);
      if (last === play.done.length) return;
      if (last >= 0) lostMidway++;
      expect([name, advise(play)]).toEqual([name, { status: 'lost', undoTo: last < 0 ? undefined : last }]);
    });
    expect(lostMidway).toBeGreaterThan(10);
  });
});
