import type { getBalanceReport, ReplyOf } from '@parlor/contracts';
import { capitalised } from '@parlor/ui';
import { percent } from '../figures/format';

export type BalanceReport = ReplyOf<typeof getBalanceReport>;

/** Each outlier of a report, in a sentence. A pair of themes is told once, from the winner's side. */
export function flagsOf({ firstSeat, cards, cardBaseline, themes, drops }: BalanceReport): string[] {
  return [
    ...(firstSeat.outlier ? [`The first seat wins ${percent(firstSeat.wins.rate)} of battles.`] : []),
    ...drops
      .filter(({ outlier }) => outlier)
      .map(
        ({ rarity, real, stated }) =>
          `${capitalised(rarity)} cards drop at ${percent(real.rate)}; ${percent(stated)} is stated.`,
      ),
    ...cards
      .filter(({ outlier }) => outlier)
      .map(
        ({ title, winRate }) =>
          `“${title}” wins ${percent(winRate.rate)}; all cards together win ${percent(cardBaseline)}.`,
      ),
    ...themes
      .filter(({ outlier }) => outlier === 'high')
      .map(
        ({ theme, against, wins }) =>
          `${capitalised(theme)} beats ${capitalised(against)} in ${percent(wins.rate)} of battles.`,
      ),
  ];
}
