import { type CustomCard, getWorkshop, listCustomCards } from '@parlor/contracts';
import { Card, cardLabel, EmptyState, PageHeader } from '@parlor/ui';
import { Feather } from 'lucide-react';
import { type ReactNode, useState } from 'react';
import { Loaded, RequirePlayer, useApiQuery } from '../server';
import { CustomCardSheet } from './custom-card-sheet';
import { ThoughtForm } from './thought-form';
import styles from './workshop.module.css';

/** So that a page left open sees the day's allowance renew. */
const RECHECK_MS = 60_000;

function Shelf({ cards, onOpen }: { cards: CustomCard[]; onOpen: (card: CustomCard) => void }): ReactNode {
  if (cards.length === 0) {
    return (
      <EmptyState icon={Feather} title="Nothing written yet">
        Something you noticed, something you were told, two lines of a poem: any of them makes a card.
      </EmptyState>
    );
  }
  return (
    <ul className={styles.shelf}>
      {cards.map((card) => (
        <li key={card.id}>
          <button type="button" onClick={() => onOpen(card)}>
            <Card card={card} label={cardLabel(card)} />
          </button>
        </li>
      ))}
    </ul>
  );
}

export default function WorkshopScreen(): ReactNode {
  const workshop = useApiQuery(getWorkshop, {}, { refetchInterval: RECHECK_MS });
  const cards = useApiQuery(listCustomCards, {});
  const [open, setOpen] = useState<CustomCard>();
  return (
    <RequirePlayer>
      <PageHeader
        title="Workshop"
        subtitle="Your own cards play against the AI and in challenges, but not in the queues."
      />
      <Loaded query={workshop}>
        {(state) => (
          <div className={styles.layout}>
            <ThoughtForm workshop={state} onMade={setOpen} />
            <section aria-labelledby="your-cards">
              <h2 id="your-cards" className={styles.heading}>
                Your cards{' '}
                <small>
                  {state.owned} of {state.maxOwned}
                </small>
              </h2>
              <Loaded query={cards}>{({ items }) => <Shelf cards={items} onOpen={setOpen} />}</Loaded>
            </section>
          </div>
        )}
      </Loaded>
      {open && <CustomCardSheet card={open} onClose={() => setOpen(undefined)} />}
    </RequirePlayer>
  );
}
