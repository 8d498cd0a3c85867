import { otherSeat, wayToWinMet, type Battle, type Ruleset, type Seat, type Side } from '@parlor/card-rules';

/** What things are worth to the look-ahead, in growth. */
const WORTH = { win: 10_000, conditionMet: 1000, wisdom: 5, cardInHand: 1, boost: 2, sideRace: 60 };
/** The share of a race that a player runs in a typical turn. */
const PACE = 0.18;

function turnsLeft(battle: Battle, { victory }: Ruleset): number {
  const lead = Math.max(
    ...battle.players.flatMap(({ growth, themes, combos }) => [
      growth / victory.growth,
      themes.length / victory.themes,
      combos / victory.combos,
    ]),
  );
  return Math.max(0, Math.min((1 - lead) / PACE, victory.lastRound - battle.round));
}

/** Themes and combos pay only when complete, so each step is worth more than the one before. */
function progress(side: Side, ruleset: Ruleset): number {
  const { themes, combos } = ruleset.victory;
  const sideRaces = Math.min(1, side.themes.length / themes) ** 2 + Math.min(1, side.combos / combos) ** 2;
  return side.growth + WORTH.sideRace * sideRaces + (wayToWinMet(side, ruleset) ? WORTH.conditionMet : 0);
}

/** How good it is for a seat to end its turn: `before` and `after` are the battle on either side of that. */
export function appraise(before: Battle, after: Battle, seat: Seat, ruleset: Ruleset): number {
  const you = after.players[seat];
  const lead = progress(you, ruleset) - progress(after.players[otherSeat(seat)], ruleset);
  if (after.result) {
    const { winner } = after.result;
    return winner === null ? lead : lead + (winner === seat ? WORTH.win : -WORTH.win);
  }
  const nextWisdom = Math.min(you.wisdom + ruleset.wisdom.perTurn, ruleset.wisdom.max);
  const nextHand = Math.min(you.hand.length, ruleset.hand.max - 1);
  const reserves = WORTH.wisdom * nextWisdom + WORTH.cardInHand * nextHand;
  const passiveGrowth = you.growth - before.players[seat].growth;
  const income = passiveGrowth + WORTH.cardInHand * you.inPlay.length + (you.boosted ? WORTH.boost : 0);
  const turns = turnsLeft(after, ruleset);
  return lead + Math.min(1, Math.ceil(turns)) * reserves + turns * income;
}
