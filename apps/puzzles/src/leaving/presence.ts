import { Problem } from '@parlor/contracts';

export interface PlayerLeft {
  readonly type: 'PlayerLeft';
}

interface Presence {
  readonly left: boolean;
}

export const decideLeaving = ({ left }: Presence): PlayerLeft[] => (left ? [] : [{ type: 'PlayerLeft' }]);

/** A command can still be on its way when its player's account goes. */
export function refuseIfLeft({ left }: Presence): void {
  if (left) throw new Problem(401, 'player_deleted', 'This account has been deleted.');
}
