import { z } from 'zod';
import { endpoint } from '../endpoint';
import { commandId, count, id, line, MAX_PAGE_SIZE, nothing } from '../fields';
import { milestone } from '../milestone';

export const MAX_NICKNAME_LENGTH = 24;
export const nickname = line(MAX_NICKNAME_LENGTH);

const namedPlayer = z.object({ id, nickname: z.string() });
const guestRequest = z.object({ nickname: nickname.optional(), commandId: commandId.optional() });

export const signInAsGuest = endpoint({
  service: 'gateway',
  name: 'signInAsGuest',
  summary: 'Become a guest, with a starter collection and an active deck',
  access: 'public',
  http: { method: 'POST', path: '/auth/guest', status: 201, rateLimit: { requests: 60, seconds: 60 } },
  input: guestRequest,
  reply: z.object({ token: z.string(), player: namedPlayer }),
});

export const registerGuest = endpoint({
  service: 'accounts',
  name: 'registerGuest',
  summary: 'Create a guest player',
  access: 'public',
  input: guestRequest,
  reply: namedPlayer,
});

export const getMe = endpoint({
  service: 'accounts',
  name: 'getMe',
  summary: 'The signed-in player',
  access: 'player',
  http: { method: 'GET', path: '/me' },
  input: nothing,
  reply: namedPlayer.extend({ rating: count }),
});

export const getNicknames = endpoint({
  service: 'accounts',
  name: 'getNicknames',
  summary: 'Nicknames by player id; a player who has left has none',
  access: 'public',
  input: z.object({ playerIds: z.array(id).max(MAX_PAGE_SIZE) }),
  reply: z.record(z.string(), z.string()),
});

export const playerRegistered = milestone({
  source: 'accounts',
  type: 'player.registered',
  version: 1,
  data: z.object({ playerId: id }),
});
