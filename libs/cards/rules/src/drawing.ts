import type { CardInstance } from './battle';
import type { Draw } from './events';
import { plus } from './lists';
import type { Ruleset } from './ruleset';

export function drawCards(
  deck: readonly CardInstance[],
  count: number,
  handCount: number,
  ruleset: Ruleset,
): Draw[] {
  let draws: Draw[] = [];
  for (let drawn = 0; drawn < Math.min(count, deck.length); drawn++)
    draws = plus(draws, {
      card: deck[drawn] as CardInstance,
      overflow: handCount + drawn >= ruleset.hand.max,
    });
  return draws;
}
