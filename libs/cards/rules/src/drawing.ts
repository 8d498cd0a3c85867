import type { CardInstance } from './battle';
import type { Draw } from './events';
import type { Ruleset } from './ruleset';

export function drawCards(
  deck: readonly CardInstance[],
  count: number,
  handCount: number,
  ruleset: Ruleset,
): Draw[] {
  return deck
    .slice(0, count)
    .map((card, drawn) => ({ card, overflow: handCount + drawn >= ruleset.hand.max }));
}
