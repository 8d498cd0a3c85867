import { MAX_DECKS } from '@parlor/contracts';
import { ButtonLink, PageHeader } from '@parlor/ui';
import { Import, Plus } from 'lucide-react';
import type { ReactNode } from 'react';
import { Loaded, RequirePlayer } from '../../server';
import { useCardPool } from '../use-card-pool';
import { useDecks } from '../use-decks';
import { DeckBox } from './deck-box';
import styles from './decks-screen.module.css';

export default function DecksScreen(): ReactNode {
  const decks = useDecks();
  const pool = useCardPool();
  const isFull = (decks.data?.length ?? 0) >= MAX_DECKS;
  const actions = (
    <>
      <ButtonLink to="/decks/new" variant="primary" icon={Plus}>
        New deck
      </ButtonLink>
      <ButtonLink to="/decks/import" icon={Import}>
        Import
      </ButtonLink>
    </>
  );
  return (
    <RequirePlayer>
      <PageHeader
        title="Decks"
        subtitle={
          isFull
            ? `You can keep ${MAX_DECKS} decks. Delete one to make room.`
            : 'The active one goes into battle.'
        }
        actions={!isFull && actions}
      />
      <Loaded query={decks}>
        {(items) => (
          <Loaded query={pool}>
            {(pool) => (
              <ul className={styles.decks} aria-label="Your decks">
                {items.map((deck) => (
                  <DeckBox key={deck.id} deck={deck} pool={pool} />
                ))}
              </ul>
            )}
          </Loaded>
        )}
      </Loaded>
    </RequirePlayer>
  );
}
