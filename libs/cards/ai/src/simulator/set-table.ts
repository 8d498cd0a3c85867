import { otherSeat, type BattleView, type CardInstance, type Rules, type SideView } from '@parlor/card-rules';
import { pieceOf, themeSet, UNSEEN, withInstance, type Piece, type ThemeSet } from './piece';
import type { Side } from './side';
import { Table } from './table';

function setSide(side: Side, seen: SideView, pieceFor: (card: CardInstance) => Piece): void {
  const primary = (card: CardInstance | null): ThemeSet => (card ? pieceFor(card).primary : 0);
  side.growth = seen.growth;
  side.wisdom = seen.wisdom;
  side.themes = themeSet(seen.themes);
  side.combos = seen.combos;
  side.boosted = seen.boosted;
  side.last = primary(seen.lastPlayed);
  side.counterable = primary(seen.counterable);
  side.lastPlayedRound = seen.lastPlayedRound;
  side.discarded = seen.discardedThisTurn;
  side.released = seen.releasedThisTurn;
  side.deckCount = seen.deckCount;
  side.settled = seen.inPlay.length;
  for (const card of seen.inPlay) side.passives.push(pieceFor(card), card.familiarThemes);
  for (const card of seen.playedThisTurn) {
    const piece = pieceFor(card);
    side.thisTurn |= piece.primary;
    if (piece.passive) side.passives.push(piece, card.familiarThemes);
    if (seen.openQuestions.includes(card.instanceId)) side.questions.push(piece, card.familiarThemes);
  }
}

/** The table as a seat sees it. Every card that it cannot see is `UNSEEN`. */
export function setTable(view: BattleView, rules: Rules): Table {
  const pieceFor = ({ cardId, instanceId }: CardInstance): Piece =>
    withInstance(pieceOf(rules.card(cardId), rules.ruleset), instanceId);
  const table = new Table(rules.ruleset);
  const [you, opponent] = [table.sides[view.seat], table.sides[otherSeat(view.seat)]];
  table.round = view.turn;
  table.giveTurnTo(view.currentSeat);
  setSide(you, view.you, pieceFor);
  setSide(opponent, view.opponent, pieceFor);
  for (const card of view.you.hand) you.hand.push(pieceFor(card));
  while (opponent.hand.length < view.opponent.handCount) opponent.hand.push(UNSEEN);
  return table;
}
