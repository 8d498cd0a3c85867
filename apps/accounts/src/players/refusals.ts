import { Problem } from '@parlor/contracts';

export const playerGone = (): Problem => new Problem(401, 'invalid_token', 'This player no longer exists.');

export const playerNotFound = (): Problem =>
  new Problem(404, 'player_not_found', 'There is no such player. They may have left.');

export const wrongPassword = (): Problem => new Problem(403, 'wrong_password', 'That is not your password.');

export const notSignedUp = (): Problem =>
  new Problem(409, 'not_signed_up', 'A guest has no password. Sign up first.');
