import { READY_DECKS } from '@parlor/card-catalog';
import type { Arena } from './arena';
import type { Player } from './battle';
import { winsOf } from './deck-study';
import type { Share } from './figures';

const RUNGS = [
  { player: 'apprentice', rival: 'novice', least: 0.6 },
  { player: 'sage', rival: 'apprentice', least: 0.6 },
  { player: 'enlightened', rival: 'sage', least: 0.6 },
  { player: 'enlightened', rival: 'first-card', least: 0.8 },
] as const;

export interface Rung {
  readonly player: Player;
  readonly rival: Player;
  /** The share that it should win. */
  readonly least: number;
  readonly wins: Share;
}

export const workOfLadder = (battles: number): number => RUNGS.length * battles;

/** Both sides hold the same deck: each ready deck for a third of the battles. */
export function climbLadder(arena: Arena, battles: number): Promise<Rung[]> {
  return Promise.all(
    RUNGS.map(async (rung) => {
      const pairings = READY_DECKS.map(
        ({ cardIds }) =>
          [
            { player: rung.player, cardIds },
            { player: rung.rival, cardIds },
          ] as const,
      );
      const bouts = await arena.spread(`ladder/${rung.player}-${rung.rival}`, pairings, battles);
      return { ...rung, wins: winsOf(bouts.flat()) };
    }),
  );
}
