import { type Composer, type CustomCard, deleteCustomCard } from '@parlor/contracts';
import { Button, ButtonLink, CardSheet, ConfirmDialog, toast } from '@parlor/ui';
import { Layers, Trash2 } from 'lucide-react';
import { type ReactNode, useState } from 'react';
import { useApiMutation } from '../server';
import styles from './workshop.module.css';

const CREDITS: Readonly<Record<Composer, string>> = {
  offline: 'Your own words, set by the offline composer. No model saw them.',
  model: 'Written by a language model, from your thought.',
};

export function CustomCardSheet({ card, onClose }: { card: CustomCard; onClose: () => void }): ReactNode {
  const [confirming, setConfirming] = useState(false);
  const deletion = useApiMutation(deleteCustomCard, {
    refreshes: ['collection', 'decks'],
    onSuccess() {
      onClose();
      toast('The card is deleted.');
    },
  });

  if (confirming) {
    return (
      <ConfirmDialog
        danger
        title="Delete this card?"
        confirmLabel="Delete for good"
        busy={deletion.isPending}
        onConfirm={() => deletion.mutate({ id: card.id })}
        onClose={() => setConfirming(false)}
      >
        <p>
          The words of “<bdi>{card.title}</bdi>” will be erased, in past battles too. A deck that holds it
          cannot be played until you take it out.
        </p>
      </ConfirmDialog>
    );
  }
  const actions = (
    <>
      <Button variant="quiet" icon={Trash2} onClick={() => setConfirming(true)}>
        Delete
      </Button>
      <ButtonLink variant="primary" icon={Layers} to="/decks">
        Go to your decks
      </ButtonLink>
    </>
  );
  return (
    <CardSheet card={card} onClose={onClose} actions={actions}>
      <p className={styles.note}>{CREDITS[card.composer]}</p>
    </CardSheet>
  );
}
