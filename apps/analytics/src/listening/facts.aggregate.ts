import type { Day } from '@parlor/formats';
import type { Rarity } from '@parlor/card-rules';
import type { Aggregate, RowChange } from '@parlor/event-store';
import { drops } from '../balance/balance.sheets';
import { type BattleFinished, countBattle } from '../balance/count-battle';
import { addToTotals } from '../overview/totals.sheet';
import { Tally } from '../tallies/tally.entity';

export type Fact =
  | BattleFinished
  | { readonly type: 'PackOpened'; readonly day: Day; readonly rarities: readonly Rarity[] }
  | { readonly type: 'MarkedSimulated' };

function count(fact: Fact): RowChange[] {
  switch (fact.type) {
    case 'BattleFinished':
      return countBattle(fact);
    case 'PackOpened':
      return drops.add(
        fact.day,
        '',
        (['packs', ...fact.rarities] as const).map((key) => [key, 1]),
      );
    case 'MarkedSimulated':
      return addToTotals(['simulated', 1]);
  }
}

/** What counts by itself, whatever else is known. Each is a stream of one commit, so it counts once. */
export const facts: Aggregate<null, Fact> = {
  category: 'fact',
  initial: null,
  evolve: () => null,
  projections: [{ tables: [Tally], project: ({ events }) => events.flatMap(count) }],
};
