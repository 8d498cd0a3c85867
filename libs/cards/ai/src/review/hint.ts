import type { Action, Position, Rules, WayToWin } from '@parlor/card-rules';
import { actionOf, assertToMove } from '../choosing';
import { seededRandom } from '../random';
import { Search } from '../search/search';

const DEPTH = { nodes: 24_000, readsOpponent: true };
const PLAYOUTS = 300;

export interface Hint {
  readonly version: number;
  /** The rest of the turn, down to its `endTurn`. A card drawn on the way may call for a new hint. */
  readonly actions: readonly Action[];
  /** The way to win that the line works towards. */
  readonly way: WayToWin;
  readonly winningChance: number;
}

/** The same position always gets the same hint. */
export function hintFor(position: Position, rules: Rules): Hint {
  const { view } = position;
  assertToMove(view);
  const search = new Search(position, rules, DEPTH, seededRandom(`${view.id}/${view.version}`));
  const [best] = search.rank();
  return {
    version: view.version,
    actions: [...best.moves.map(actionOf), { type: 'endTurn' }],
    way: search.likeliestWin(best, PLAYOUTS),
    winningChance: Math.round(100 * search.chance(best, PLAYOUTS)) / 100,
  };
}
