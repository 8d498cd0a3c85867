import type { Deck } from '@parlor/contracts';
import type { Entry } from './change';

export interface Delivery {
  /** The deck as a `saveDeck` left it. */
  readonly saved?: Pick<Deck, 'id' | 'name' | 'revision'>;
  readonly outcome?: Entry['outcome'];
}

/**
 * Later changes to a deck were made on top of this one. They follow it into its copy, or step back a
 * revision if it was refused. Otherwise one could match another device's revision, and overwrite it.
 */
function rebased(later: Entry, { change: sent }: Entry, { saved }: Delivery): Entry {
  const { change } = later;
  if (sent.kind !== 'saveDeck' || later.outcome || !('deckId' in change) || change.deckId !== sent.deckId)
    return later;
  const { id: deckId, name, revision } = saved ?? { ...sent, id: sent.deckId };
  return {
    ...later,
    change: {
      ...change,
      deckId,
      name: change.name === sent.name ? name : change.name,
      revision: change.revision - (sent.revision + 1) + revision,
    },
  };
}

/** The queue once the server has had its last word on one entry. */
export function settled(entries: readonly Entry[], commandId: string, delivery: Delivery): Entry[] {
  const index = entries.findIndex((entry) => entry.commandId === commandId && !entry.outcome);
  const sent = entries[index];
  if (!sent) return [...entries];
  return [
    ...entries.slice(0, index),
    ...(delivery.outcome ? [{ ...sent, outcome: delivery.outcome }] : []),
    ...entries.slice(index + 1).map((later) => rebased(later, sent, delivery)),
  ];
}
