import { AI_LEVELS } from '@parlor/card-ai';
import { catalogAt } from '@parlor/card-catalog';
import { ENDINGS, RARITIES, type Rarity, RULESET, THEMES } from '@parlor/card-rules';
import type { getBalanceReport, ReplyOf } from '@parlor/contracts';
import { meanOf, outlierOf, proportionOf, sum } from '../reports/statistics';
import { type Counts, upTo } from '../tallies/sheet';
import { type CardKey, LAST_ROUND, type ResultKey } from './balance.sheets';

type Report = ReplyOf<typeof getBalanceReport>;

const EVEN = 0.5;

function lengthFigures(count: Counts<ResultKey>, battles: number): Report['length'] {
  const all = upTo(LAST_ROUND).map((rounds) => ({ rounds, battles: count(`round ${rounds}`) }));
  const rounds = all.slice(1, all.findLastIndex((one) => one.battles > 0) + 1);
  let passed = 0;
  return {
    meanRounds: meanOf(sum(rounds.map((one) => one.rounds * one.battles)), battles),
    medianRounds: rounds.find((one) => (passed += one.battles) * 2 >= battles)?.rounds ?? null,
    rounds,
  };
}

function themeFigures(count: Counts<ResultKey>): Report['themes'] {
  const pairs = THEMES.flatMap((theme) =>
    THEMES.filter((against) => against !== theme).map((against) => ({ theme, against })),
  );
  return pairs.map(({ theme, against }) => {
    const won = count(`${theme} beat ${against}`);
    const wins = proportionOf(won, won + count(`${against} beat ${theme}`));
    // A cell and its mirror are one test.
    return { theme, against, wins, outlier: outlierOf(wins, EVEN, pairs.length / 2) };
  });
}

export function resultFigures(
  count: Counts<ResultKey>,
): Pick<Report, 'battles' | 'endings' | 'length' | 'firstSeat' | 'aiLevels' | 'themes'> {
  const endings = ENDINGS.filter((by) => by !== 'aborted');
  const battles = sum(endings.map((by) => count(`by ${by}`)));
  const wins = proportionOf(count('first seat won'), count('first seat won') + count('second seat won'));
  return {
    battles,
    endings: endings.map((by) => ({ by, share: proportionOf(count(`by ${by}`), battles) })),
    length: lengthFigures(count, battles),
    firstSeat: { wins, outlier: outlierOf(wins, EVEN) },
    aiLevels: AI_LEVELS.map((level) => {
      const [won, aiWins, draws] = [
        count(`beat ${level}`),
        count(`lost to ${level}`),
        count(`drew with ${level}`),
      ];
      return { level, playerWins: proportionOf(won, won + aiWins + draws), aiWins, draws };
    }),
    themes: themeFigures(count),
  };
}

export function cardFigures(
  count: Counts<CardKey>,
  catalogVersion: number,
): Pick<Report, 'cards' | 'cardBaseline'> {
  const { cards } = catalogAt(catalogVersion);
  const total = (what: 'played' | 'won with'): number => sum(cards.map(({ id }) => count(`${what} ${id}`)));
  const cardBaseline = meanOf(total('won with'), total('played'));
  return {
    cardBaseline,
    cards: cards.map(({ id, title, rarity, primaryTheme }) => {
      const winRate = proportionOf(count(`won with ${id}`), count(`played ${id}`));
      const playRate = proportionOf(winRate.of, count('sides'));
      const outlier = outlierOf(winRate, cardBaseline, cards.length);
      return { cardId: id, title, rarity, theme: primaryTheme, playRate, winRate, outlier };
    }),
  };
}

export function dropFigures(count: Counts<'packs' | Rarity>): Pick<Report, 'packsOpened' | 'drops'> {
  const cards = sum(RARITIES.map(count));
  return {
    packsOpened: count('packs'),
    drops: RARITIES.map((rarity) => {
      const [stated, real] = [RULESET.rarities[rarity].dropRate, proportionOf(count(rarity), cards)];
      return { rarity, stated, real, outlier: outlierOf(real, stated, RARITIES.length) };
    }),
  };
}
