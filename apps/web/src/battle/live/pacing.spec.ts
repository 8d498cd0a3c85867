import { NOTHING_SHOWN, pace, paceAgainstPerson, type PacingStep } from './pacing';

const heard = (version: number, ...log: object[]) =>
  ({ type: 'heard', update: { view: { version, seat: 0 }, log } }) as unknown as PacingStep;
const play = (seat: number, combo: object | null = null) => ({ type: 'cardPlayed', seat, score: { combo } });
const turn = (seat: number) => ({ type: 'turnStarted', seat });
const after = (...steps: PacingStep[]) => steps.reduce(pace, NOTHING_SHOWN);
const HELD = { type: 'held' } as const;
const OPPONENTS_TURN = [heard(2, play(1)), heard(3, play(1)), heard(4, turn(0))];

describe('pacing', () => {
  it('shows your own moves at once', () => {
    expect(after(heard(2, play(0)), heard(3, play(0)))).toMatchObject({
      shown: { view: { version: 3 } },
      holdMs: 0,
    });
  });

  it('shows each move of the opponent in turn, however fast they came', () => {
    const shownAfter = (...holds: PacingStep[]) => after(...OPPONENTS_TURN, ...holds).shown?.view.version;
    expect([shownAfter(), shownAfter(HELD), shownAfter(HELD, HELD)]).toEqual([2, 3, 4]);
    expect(after(...OPPONENTS_TURN, HELD, HELD).holdMs).toBe(0);
  });

  it('gives a spectator time for the moves of both seats', () => {
    const holdOn = (seat: number) => {
      const update = { view: { version: 2, seat: 0 }, log: [play(seat)], neutral: true };
      return after({ type: 'heard', update } as unknown as PacingStep).holdMs;
    };
    expect([holdOn(0), holdOn(1)]).toEqual(Array(2).fill(after(heard(2, play(1))).holdMs));
  });

  it('leaves a combo up for longer', () => {
    expect(after(heard(2, play(1, {}))).holdMs).toBeGreaterThan(after(heard(2, play(1))).holdMs);
  });

  it('skips to the newest view', () => {
    expect(after(...OPPONENTS_TURN, { type: 'skipped' })).toMatchObject({
      shown: { view: { version: 4 } },
      holdMs: 0,
      waiting: [],
    });
  });

  it('ignores a view that a new socket sends again', () => {
    expect(after(...OPPONENTS_TURN, heard(4))).toEqual(after(...OPPONENTS_TURN));
  });
});

describe('pacing against a person', () => {
  const against = (...steps: PacingStep[]) => steps.reduce(paceAgainstPerson, NOTHING_SHOWN);
  const moves = OPPONENTS_TURN.slice(0, 2);
  const handedOver = (status: string) =>
    ({
      type: 'heard',
      update: { view: { version: 4, seat: 0, currentSeat: 0, status }, log: [turn(0)] },
    }) as unknown as PacingStep;

  it('holds each move while the clock is theirs', () => {
    expect(against(...moves).shown?.view.version).toBe(2);
  });

  it('spends none of your own time', () => {
    expect(against(...moves, handedOver('active'))).toMatchObject({
      shown: { view: { version: 4 } },
      holdMs: 0,
      waiting: [],
    });
  });

  it('still shows the moves that ended the battle', () => {
    expect(against(...moves, handedOver('ended')).shown?.view.version).toBe(2);
  });
});
