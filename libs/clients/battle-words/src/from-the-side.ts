import type { BattleView, PublicView } from '@parlor/card-rules';

/** A public view in the shape that the board draws: seat 0 at the bottom, with no hand and nothing to do. */
export const fromTheSide = ({ sides, ...view }: PublicView): BattleView => ({
  ...view,
  seat: 0,
  you: { ...sides[0], hand: [] },
  opponent: sides[1],
  legalActions: [],
});
