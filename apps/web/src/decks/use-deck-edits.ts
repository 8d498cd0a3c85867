import type { DeckDraft } from '@parlor/card-decks';
import { createDeck, type Deck, deleteDeck, editDeck, newDeckId, parseOrRefuse } from '@parlor/contracts';
import { useMutation, type UseMutationResult } from '@tanstack/react-query';
import { v4 as newId } from 'uuid';
import { api, currentPlayer, ensurePlayer, refresh } from '../server';
import { showRefusal, useDecks, useSubmit } from './use-decks';
import { deckAfter } from './with-changes';

interface Save extends DeckDraft {
  /** The deck to replace, as it was last read. Without it, a new deck is made. */
  readonly over?: Pick<Deck, 'id' | 'revision'> | undefined;
  readonly commandId?: string;
}

export type SavedDeck = Deck & { readonly queued?: true };

export const savedInWords = ({ name, queued }: SavedDeck): string =>
  `Saved “${name}”${queued ? ' on this device, to be sent later' : ''}.`;

/** The caller shows a refusal. */
export function useSaveDeck(): UseMutationResult<SavedDeck, Error, Save> {
  const [submit, decks] = [useSubmit(), useDecks().data];
  return useMutation({
    async mutationFn({ over, commandId = newId(), ...draft }: Save): Promise<SavedDeck> {
      await ensurePlayer();
      const { name, cardIds, primaryThemes } = parseOrRefuse(createDeck.input, draft);
      const { id, revision } = over ?? { id: newDeckId(currentPlayer() ?? '', commandId), revision: 0 };
      const before = decks?.find((deck) => deck.id === id);
      const deck = { name, cardIds, primaryThemes, commandId };
      // A deck that holds a deleted card can still be renamed.
      const newCards =
        String(before?.cardIds) === String(cardIds) && before?.revision === revision ? undefined : cardIds;
      const change = { kind: 'saveDeck', deckId: id, revision, name, cardIds, primaryThemes } as const;
      const send = (): Promise<Deck> =>
        over
          ? api.call(editDeck, { ...deck, cardIds: newCards, id, expectedRevision: revision })
          : api.call(createDeck, deck);
      const saved = await submit(change, send, commandId);
      return saved === 'queued' ? { ...deckAfter(before, change, Date.now()), queued: true } : saved;
    },
    onError: () => void refresh('decks'),
  });
}

export function useDeleteDeck(onDone: () => void): UseMutationResult<unknown, Error, Deck> {
  const submit = useSubmit();
  return useMutation({
    mutationFn: ({ id, name, revision }: Deck) =>
      submit({ kind: 'deleteDeck', deckId: id, name, revision }, (commandId) =>
        api.call(deleteDeck, { id, expectedRevision: revision, commandId }),
      ),
    onSuccess: onDone,
    onError: showRefusal,
  });
}
