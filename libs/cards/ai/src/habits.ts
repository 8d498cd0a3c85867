import { pick, type Random } from './random';
import { isSameMove } from './search/lines';
import type { Search } from './search/search';
import { sizeOf, type Piece } from './simulator/piece';
import { Table, type Move } from './simulator/table';

/** What a level does when it does not play its best. Nothing means that it ends its turn. */
export type Habit = (search: Search, random: Random) => Move | undefined;

const playable = ({ mover }: Table): Move[] =>
  mover.hand
    .toArray()
    .filter(({ cost }) => cost <= mover.wisdom)
    .map((piece) => ({ type: 'playCard', piece }));

function highest(moves: readonly Move[], score: (move: Move) => number): Move | undefined {
  const scores = moves.map(score);
  return moves[scores.indexOf(Math.max(...scores))];
}

export const anyPlayableCard: Habit = ({ root }, random) => pick(playable(root), random);

/** A perfect combo, or else a synergy, or else the card that shares most themes with those played. */
export const bestThemeMatch: Habit = ({ root }) => {
  const { last, thisTurn, themes } = root.mover;
  const match = (piece: Piece): number =>
    (piece.combos & last ? 8 : 0) + (piece.synergies & thisTurn ? 4 : 0) + sizeOf(piece.themes & themes);
  return highest(playable(root), ({ piece }) => match(piece));
};

export const mostGrowthNow: Habit = ({ root }) => {
  const table = new Table(root.ruleset);
  return highest(playable(root), (move) => {
    table.copy(root).make(move);
    while (table.mover.questions.length > 0) table.answer(0);
    return table.mover.growth;
  });
};

export const nextBestMove: Habit = (search) => {
  const [best, ...others] = search.bestLines().map(([first]) => first);
  return [...others.filter((move) => !isSameMove(move, best)), best][0];
};
