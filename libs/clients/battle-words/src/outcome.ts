import type { Ending, Result } from '@parlor/card-rules';
import type { Cast } from './cast';

export interface Outcome {
  readonly kind: 'won' | 'lost' | 'drawn';
  readonly headline: string;
  readonly reason: string;
}

export const ENDING_NAMES: Readonly<Record<Ending, string>> = {
  enlightenment: 'by Enlightenment',
  wisdom: 'by Wisdom',
  resonance: 'by Resonance',
  growth: 'on growth',
  draw: 'on equal growth',
  surrender: 'by surrender',
  timeout: 'on time',
  aborted: 'called off',
};

export function outcomeOf({ winner, by }: Result, { seat, name, opponentName, rules }: Cast): Outcome {
  const { victory } = rules.ruleset;
  const won = winner === seat;
  const [victor, loser] = won ? [name ?? 'You', opponentName] : [opponentName, name ?? 'You'];
  const reasons: Record<Ending, string> = {
    enlightenment: `${victor} reached ${victory.growth} growth.`,
    wisdom: `${victor} played all ${victory.themes} themes.`,
    resonance: `${victor} made ${victory.combos} perfect combos.`,
    growth: `${victor} had grown more after round ${victory.lastRound}.`,
    draw: `${name ? 'Both' : 'You'} ended with equal growth.`,
    surrender: `${loser} surrendered.`,
    timeout: `${loser} ran out of time.`,
    aborted: 'A player never made a move, or an admin ended it. It does not count.',
  };
  if (winner === null) {
    return { kind: 'drawn', headline: by === 'aborted' ? 'Called off' : 'A draw', reason: reasons[by] };
  }
  return { kind: won ? 'won' : 'lost', headline: `${victor} won ${ENDING_NAMES[by]}`, reason: reasons[by] };
}
