import { activateDeck, type Deck, listDecks } from '@parlor/contracts';
import { errorMessage, toast } from '@parlor/ui';
import { useMutation, type UseMutationResult } from '@tanstack/react-query';
import { useMemo } from 'react';
import { v4 as newId } from 'uuid';
import { type Change, enqueue, useChanges } from '../offline';
import { api, currentPlayer, isOnline, isOutage, patiently, refresh, useApiQuery } from '../server';
import { withChanges } from './with-changes';

/** The player's decks, with the changes that are still on their way to the server. */
export function useDecks(): { data: Deck[] | undefined; error: Error | null; refetch(): unknown } {
  const { data, error, refetch } = useApiQuery(listDecks, {});
  const { waiting, loaded } = useChanges();
  const decks = useMemo(() => data && withChanges(data.items, waiting), [data, waiting]);
  return { data: loaded ? decks : undefined, error, refetch };
}

type Submit = <Reply>(
  change: Change,
  send: (commandId: string) => Promise<Reply>,
  commandId?: string,
) => Promise<Reply | 'queued'>;

/** Sends a change at once if it can, so that a refusal comes while the player is looking. Otherwise it queues. */
export function useSubmit(): Submit {
  const mustWait = useChanges().waiting.some(({ change }) => 'deckId' in change);
  return async (change, send, commandId = newId()) => {
    const playerId = currentPlayer();
    try {
      if (isOnline() && !mustWait) {
        const reply = await patiently(send(commandId));
        await refresh('decks');
        return reply;
      }
    } catch (error) {
      if (!isOutage(error)) throw error;
    }
    await enqueue(playerId, change, commandId);
    return 'queued';
  };
}

export const showRefusal = (error: Error): void => toast(errorMessage(error), 'error');

export function useActivateDeck(): UseMutationResult<unknown, Error, Deck> {
  const submit = useSubmit();
  return useMutation({
    mutationFn: ({ id, name, revision }: Deck) =>
      submit({ kind: 'activateDeck', deckId: id, name, revision }, (commandId) =>
        api.call(activateDeck, { id, commandId }),
      ),
    onError: showRefusal,
  });
}
