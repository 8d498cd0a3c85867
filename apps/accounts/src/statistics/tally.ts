import { catalogAt } from '@parlor/card-catalog';
import { type Ending, otherSeat, type Seat, type Theme } from '@parlor/card-rules';
import type { battleEnded, Heard } from '@parlor/contracts';

type Counts<Key extends string> = Readonly<Partial<Record<Key, number>>>;

export type Total =
  | 'battles'
  | 'wins'
  | 'draws'
  | 'winsAgainstPeople'
  | 'cardsPlayed'
  | 'growth'
  | 'themes'
  | 'combos'
  | 'counters'
  | 'reflectionsAnswered';

/** Only sums and a maximum, so that battles may be counted in any order. */
export interface Tally {
  readonly totals: Counts<Total>;
  readonly winsBy: Counts<Ending>;
  readonly themePlays: Counts<Theme>;
  readonly bestGrowth: number;
}

export const EMPTY_TALLY: Tally = { totals: {}, winsBy: {}, themePlays: {}, bestGrowth: 0 };

function addCounts<Key extends string>(some: Counts<Key>, more: Counts<Key>): Counts<Key> {
  const sum: Partial<Record<Key, number>> = { ...some };
  for (const key of Object.keys(more) as Key[]) sum[key] = (some[key] ?? 0) + (more[key] ?? 0);
  return sum;
}

export const addTallies = (some: Tally, more: Tally): Tally => ({
  totals: addCounts(some.totals, more.totals),
  winsBy: addCounts(some.winsBy, more.winsBy),
  themePlays: addCounts(some.themePlays, more.themePlays),
  bestGrowth: Math.max(some.bestGrowth, more.bestGrowth),
});

export function tallyOf(
  { result, seats, catalogVersion }: Heard<typeof battleEnded>['data'],
  seat: Seat,
): Tally {
  const { growth, themes, combos, counters, reflectionsAnswered, cardsPlayed } = seats[seat];
  const won = result.winner === seat;
  const themePlays = cardsPlayed.reduce<Counts<Theme>>((plays, { cardId, count }) => {
    const theme = catalogAt(catalogVersion).card(cardId)?.primaryTheme;
    return theme ? addCounts(plays, { [theme]: count }) : plays;
  }, {});
  return {
    totals: {
      battles: 1,
      wins: Number(won),
      draws: Number(result.winner === null),
      winsAgainstPeople: Number(won && !seats[otherSeat(seat)].ai),
      cardsPlayed: cardsPlayed.reduce((sum, { count }) => sum + count, 0),
      growth,
      themes: themes.length,
      combos,
      counters,
      reflectionsAnswered,
    },
    winsBy: won ? { [result.by]: 1 } : {},
    themePlays,
    bestGrowth: growth,
  };
}
