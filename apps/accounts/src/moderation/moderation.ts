import { Problem } from '@parlor/contracts';
import { isPresent, type Player, type PlayerEvent } from '../players/player';
import { playerNotFound } from '../players/refusals';

/** Not 401, which tells a client to forget its token: a guest needs theirs again if the ban is lifted. */
export const banned = (message: string | null): Problem =>
  new Problem(
    403,
    'banned',
    `An admin has banned this account.${message ? ` Their message: ${message}` : ''}`,
    {
      banMessage: message,
    },
  );

/** A ban of a banned player is recorded too, because it replaces the message. */
export function decideModeration(
  player: Player,
  type: 'Banned' | 'Unbanned' | 'RenamedByAdmin' | 'RecoveryCodeReplaced' | 'AccountDeleted',
): PlayerEvent[] {
  if (!isPresent(player)) throw playerNotFound();
  if (type === 'Unbanned' && !player.banned)
    throw new Problem(409, 'not_banned', 'This player is not banned.');
  return [{ type }];
}
