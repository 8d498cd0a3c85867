import type { WayToWin } from '@parlor/card-rules';

/** What things are worth to a player who is going for one way to win. Whole numbers keep playouts fast. */
export interface Aim {
  readonly way: WayToWin;
  readonly growth: number;
  readonly theme: number;
  readonly combo: number;
  /** For each point that will be there next turn. */
  readonly wisdom: number;
  /** For holding a card that makes a perfect combo with the last one played. */
  readonly comboInHand: number;
  readonly card: number;
}

// prettier-ignore
export const AIMS: Readonly<Record<WayToWin, Aim>> = {
  enlightenment: { way: 'enlightenment', growth: 8, theme: 5, combo: 20, wisdom: 68, comboInHand: 0, card: 36 },
  wisdom: { way: 'wisdom', growth: 4, theme: 50, combo: 0, wisdom: 75, comboInHand: 0, card: 44 },
  resonance: { way: 'resonance', growth: 8, theme: 0, combo: 70, wisdom: 90, comboInHand: 20, card: 30 },
};
