import { WAYS_TO_WIN, type WayToWin } from '@parlor/card-rules';
import { UNSEEN, type Piece } from '../simulator/piece';
import type { Row } from '../simulator/side';
import { Table, type Move } from '../simulator/table';
import { AIMS } from './aims';
import { Instinct } from './instinct';

/** These bind only for a hand of nearly free cards, whose orders would otherwise run into millions. */
const BEAM_WIDTH = 24;
const MAX_STEPS = 8;

/** One way to play the rest of a turn. Ending the turn is implied. */
export interface Line {
  readonly moves: readonly Move[];
  /** How good it looks at a glance, to a player with each aim. */
  readonly looks: Readonly<Record<WayToWin, number>>;
}

export const isSameMove = (a: Move | undefined, b: Move | undefined): boolean =>
  a?.type === b?.type && a?.piece.cardId === b?.piece.cardId;

function movesWorthTrying({ mover, ruleset }: Table): Move[] {
  const hand = mover.hand
    .toArray()
    .filter(
      (piece, place, all) =>
        piece !== UNSEEN && all.findIndex(({ cardId }) => cardId === piece.cardId) === place,
    );
  const handIsFull = mover.hand.length >= ruleset.hand.max;
  const each = (type: Move['type'], pieces: Piece[]): Move[] => pieces.map((piece) => ({ type, piece }));
  // Discards come first, so that of two equal lines the one that draws sooner is kept.
  return [
    ...each('discardCard', mover.discarded ? [] : hand.filter((piece) => piece.onDiscard || handIsFull)),
    ...each(
      'playCard',
      hand.filter((piece) => piece.cost <= mover.wisdom),
    ),
    ...each('activateAbility', mover.released ? [] : mover.passives.toArray().slice(0, mover.settled)),
  ];
}

const idsOf = (row: Row): string =>
  row
    .toArray()
    .map(({ cardId }) => cardId)
    .sort()
    .join();

const outcomeOf = ({ mover, waiter }: Table): string =>
  `${mover.growth} ${mover.wisdom} ${mover.themes} ${mover.combos} ${mover.last} ${+mover.boosted} ${waiter.growth} ${idsOf(mover.hand)} ${idsOf(mover.passives)}`;

/** Every different way to finish the turn with the cards in sight. A question is answered at once, as it is free. */
export function linesFrom(root: Table): Line[] {
  const table = new Table(root.ruleset);
  const instinct = new Instinct(table);
  const lines = new Map<string, Line>();

  function replay(moves: readonly Move[]): Table {
    table.copy(root);
    for (const move of moves) table.make(move);
    return table;
  }

  function discover(moves: Move[]): Line[] {
    const { questions } = replay(moves).mover;
    while (questions.length > 0) {
      moves.push({ type: 'answerReflection', piece: questions.at(0) });
      table.answer(0);
    }
    const outcome = outcomeOf(table);
    if (lines.has(outcome)) return [];
    const looks = { enlightenment: 0, wisdom: 0, resonance: 0 };
    for (const way of WAYS_TO_WIN) looks[way] = instinct.appraise(AIMS[way]);
    const line = { moves, looks };
    lines.set(outcome, line);
    return [line];
  }

  const promise = ({ looks }: Line): number => looks.enlightenment + looks.wisdom + looks.resonance;
  let beam = discover([]);
  for (let step = 0; step < MAX_STEPS && beam.length > 0; step++) {
    if (beam.length > BEAM_WIDTH) beam = beam.sort((a, b) => promise(b) - promise(a)).slice(0, BEAM_WIDTH);
    beam = beam.flatMap(({ moves }) =>
      movesWorthTrying(replay(moves)).flatMap((move) => discover([...moves, move])),
    );
  }
  return [...lines.values()];
}
