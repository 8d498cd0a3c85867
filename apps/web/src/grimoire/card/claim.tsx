import { redeemCode, type ReplyOf } from '@parlor/contracts';
import { Button, errorMessage, Panel } from '@parlor/ui';
import { Gift } from 'lucide-react';
import type { ReactNode } from 'react';
import { useApiMutation, useCards } from '../../server';
import styles from './card.module.css';

/** Names the card that the server granted, which a link's own address does not decide. */
export function Redeemed({ card, repeated }: ReplyOf<typeof redeemCode>): ReactNode {
  const title = useCards().data?.byId.get(card.cardId)?.title ?? 'The card';
  if (repeated) return `You have already used this code, for ${title}.`;
  if (card.ink > 0) return `You own every copy of ${title}, so this one became ${card.ink} ink.`;
  return `${title} is now in your collection.`;
}

/** It waits for a press, so that a link preview or a curious glance does not use the code up. */
export function Claim({ code }: { code: string }): ReactNode {
  const { data, error, isPending, mutate } = useApiMutation(redeemCode, { inlineError: true });
  const offer = error ? errorMessage(error) : 'This link holds a gift: one copy, for the first to claim it.';
  return (
    <Panel className={styles.claim}>
      <Gift aria-hidden />
      <p role="status">{data ? <Redeemed {...data} /> : offer}</p>
      {!data && (
        <Button variant="primary" busy={isPending} onClick={() => mutate({ code })}>
          Claim this card
        </Button>
      )}
    </Panel>
  );
}
