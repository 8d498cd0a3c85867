import { pick, type Random } from './random';
import { isSameMove } from './search/lines';
import type { Search } from './search/search';
import { moverOf, type Move } from './search/table';
import { sizeOf, themeSet } from './search/traits';

/** What a level does when it does not play its best. Nothing means that it ends its turn. */
export type Habit = (search: Search, random: Random) => Move | undefined;

const playable = ({ table, root }: Search): Move[] =>
  table.legalMoves(root).filter(({ type }) => type === 'playCard');

function highest(moves: readonly Move[], score: (move: Move) => number): Move | undefined {
  const scores = moves.map(score);
  return moves[scores.indexOf(Math.max(...scores))];
}

export const anyPlayableCard: Habit = (search, random) => pick(playable(search), random);

/** A perfect combo, or else a synergy, or else the card that shares most themes with those played. */
export const bestThemeMatch: Habit = (search) => {
  const { table, root } = search;
  const { lastPlayed, playedThisTurn, themes } = moverOf(root);
  const last = lastPlayed ? table.traits(lastPlayed.cardId).primary : 0;
  const thisTurn = playedThisTurn.reduce((set, { cardId }) => set | table.traits(cardId).primary, 0);
  return highest(playable(search), ({ cardId }) => {
    const card = table.traits(cardId);
    return (
      (card.combos & last ? 8 : 0) +
      (card.synergies & thisTurn ? 4 : 0) +
      sizeOf(card.themes & themeSet(themes))
    );
  });
};

export const mostGrowthNow: Habit = (search) => {
  const { table, root } = search;
  return highest(playable(search), (move) => {
    const battle = table.after(root, [move]);
    table.answerAll(battle);
    return moverOf(battle).growth;
  });
};

export const nextBestMove: Habit = (search) => {
  const [best, ...others] = search.bestLines().map(([first]) => first);
  return [...others.filter((move) => !isSameMove(move, best)), best][0];
};
