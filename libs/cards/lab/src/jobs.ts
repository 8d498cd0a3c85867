import type { BySeat, Ending } from '@parlor/card-rules';
import { playBattle, type Entrant } from './battle';
import { climb, type Climb, type Summit } from './climb';
import type { CardEffect } from './figures';
import { weigh, type Weighing } from './weighing';

/** One battle, told from the side of the first of its two entrants, whichever seat that had. */
export interface Bout {
  readonly score: number;
  readonly firstSeatScore: number;
  readonly by: Ending;
  readonly rounds: number;
  readonly openingHands: BySeat<readonly string[]>;
}

export interface Batch {
  readonly entrants: readonly [Entrant, Entrant];
  readonly catalogVersion: number;
  readonly seed: string;
  readonly from: number;
  readonly count: number;
}

/** Each job depends on its description alone, so any thread may run it and the results are the same. */
export interface Jobs {
  play(batch: Batch): Bout[] | Promise<Bout[]>;
  climb(climb: Climb): Summit | Promise<Summit>;
  weigh(weighing: Weighing): CardEffect[] | Promise<CardEffect[]>;
}

function play({ entrants: [one, other], catalogVersion, seed, from, count }: Batch): Bout[] {
  return Array.from({ length: count }, (_, index) => {
    const goesFirst = (from + index) % 2 === 0;
    const { winner, by, rounds, openingHands } = playBattle(
      goesFirst ? [one, other] : [other, one],
      catalogVersion,
      `${seed}/${from + index}`,
    );
    const firstSeatScore = winner === null ? 0.5 : 1 - winner;
    return goesFirst
      ? { score: firstSeatScore, firstSeatScore, by, rounds, openingHands }
      : {
          score: 1 - firstSeatScore,
          firstSeatScore,
          by,
          rounds,
          openingHands: [openingHands[1], openingHands[0]],
        };
  });
}

export const ON_THIS_THREAD: Jobs = { play, climb, weigh };
