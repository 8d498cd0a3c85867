import { countCopies, type DeckDraft } from '@parlor/card-decks';
import { type Deck, deck } from '@parlor/contracts';
import { useEffect, useState } from 'react';
import { v4 as newId } from 'uuid';
import { z } from 'zod';

const BLANK: DeckDraft = { name: '', cardIds: [], primaryThemes: [] };
const storedChanges = deck
  .pick({ name: true, cardIds: true, primaryThemes: true, revision: true })
  .extend({ base: z.string() });

interface Changes extends DeckDraft {
  /** The revision that they were made to, which the server checks. */
  readonly revision: number;
  /** The deck's fingerprint at that revision. */
  readonly base: string;
  /** New with each change, so that saving again after a lost reply saves once. */
  readonly commandId: string;
}

export interface Draft {
  readonly deck: DeckDraft;
  /** Null while there is nothing to save. The deck then follows edits made elsewhere. */
  readonly changes: Changes | null;
  /** They build on a queued edit, and another device's edit has taken its revision. The server cannot tell. */
  readonly isOvertaken: boolean;
  change(values: Partial<DeckDraft>): void;
  discard(): void;
  /** Keeps whatever was changed while the save was on its way. */
  confirm(sent: Changes, saved: Deck): void;
}

const fingerprint = ({ name, cardIds, primaryThemes }: DeckDraft): string =>
  JSON.stringify([name, [...countCopies(cardIds)].sort(), primaryThemes]);

function restore(key: string): Changes | null {
  try {
    return { ...storedChanges.parse(JSON.parse(sessionStorage.getItem(key) ?? '')), commandId: newId() };
  } catch {
    return null;
  }
}

function store(key: string, changes: Changes | null): void {
  try {
    if (changes) sessionStorage.setItem(key, JSON.stringify(changes));
    else sessionStorage.removeItem(key);
  } catch {
    // Without storage, the warning on leaving still stands guard.
  }
}

/** Unsaved changes outlive a reload, which is how a phone brings back a tab that it put to sleep. */
export function useDraft(deckId: string, listed: Deck | undefined): Draft {
  const key = `parlor.deck-draft.v1.${deckId}`;
  const [changes, setChanges] = useState(() => restore(key));
  const [confirmed, setConfirmed] = useState<Deck>();
  useEffect(() => {
    store(key, changes);
    return () => store(key, null);
  }, [key, changes]);

  const isAhead = !listed || (confirmed?.id === listed.id && confirmed.revision > listed.revision);
  if (confirmed && !isAhead) setConfirmed(undefined);
  const saved = isAhead ? confirmed : listed;
  const { name, cardIds, primaryThemes } = changes ?? saved ?? BLANK;
  return {
    deck: { name, cardIds, primaryThemes },
    changes,
    isOvertaken:
      changes !== null && changes.revision === saved?.revision && changes.base !== fingerprint(saved),
    change(values) {
      const next = { name, cardIds, primaryThemes, ...values };
      const revision = changes?.revision ?? saved?.revision ?? 0;
      const base = changes?.base ?? fingerprint(saved ?? BLANK);
      const isUndone = fingerprint(next) === fingerprint(saved ?? BLANK);
      setChanges(isUndone ? null : { ...next, revision, base, commandId: newId() });
    },
    discard: () => setChanges(null),
    confirm(sent, deck) {
      setConfirmed(deck);
      setChanges((latest) =>
        latest && latest !== sent ? { ...latest, revision: deck.revision, base: fingerprint(deck) } : null,
      );
    },
  };
}
