import { signInAsGuest, whoAmI } from '@parlor/contracts';
import { queryOptions, useQuery, type UseQueryResult } from '@tanstack/react-query';
import { api, queryClient, SESSION_KEY } from './client';

export interface Session {
  /** Null for a visitor, who has not needed to be a player yet. */
  readonly playerId: string | null;
  /** Counts this page's changes of cookie: the same player may have a new one. */
  readonly generation: number;
}

const otherTabs = new BroadcastChannel('parlor.session');
let generation = 0;
let becomingGuest: Promise<void> | undefined;

const sessionQuery = queryOptions({
  queryKey: SESSION_KEY,
  queryFn: async (): Promise<Session> => ({ ...(await api.call(whoAmI, {})), generation }),
  staleTime: Infinity,
});

export const useSession = (): UseQueryResult<Session> => useQuery(sessionQuery);

async function readSessionAgain(): Promise<Session> {
  await queryClient.cancelQueries({ queryKey: SESSION_KEY });
  return queryClient.fetchQuery({ ...sessionQuery, staleTime: 0 });
}

async function adoptCookie(): Promise<void> {
  generation++;
  const { playerId } = await readSessionAgain();
  queryClient.removeQueries({ predicate: ({ meta }) => Boolean(meta?.owner) && meta?.owner !== playerId });
  void queryClient.invalidateQueries({ predicate: ({ meta }) => meta !== undefined });
}

otherTabs.onmessage = () => void adoptCookie().catch(() => location.reload());

/** Call after signing in or out. It drops the old player's data and reopens the socket, in every tab. */
export function playerChanged(): Promise<void> {
  otherTabs.postMessage('changed');
  return adoptCookie();
}

async function becomeGuest(): Promise<void> {
  // Asked afresh, because a guest's cookie would replace one that another tab has just been given.
  if ((await readSessionAgain()).playerId) return;
  await api.call(signInAsGuest);
  await playerChanged();
}

/** Makes a visitor a guest. A player stays who they are. */
export async function ensurePlayer(): Promise<void> {
  if (queryClient.getQueryData(sessionQuery.queryKey)?.playerId) return;
  becomingGuest ??= becomeGuest().finally(() => (becomingGuest = undefined));
  await becomingGuest;
}
