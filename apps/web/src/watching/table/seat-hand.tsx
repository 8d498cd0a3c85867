import type { Cast } from '@parlor/battle-words';
import type { CardInstance } from '@parlor/card-rules';
import { Card, CardBack, cardLabel, counted } from '@parlor/ui';
import type { CSSProperties, ReactNode } from 'react';
import type { CardHandlers } from '../../battle/board/table-row';
import { useWide } from '../../battle/board/use-wide';
import styles from './table.module.css';

interface SeatHandProps extends CardHandlers {
  readonly owner: string;
  readonly count: number;
  /** Without them, the hand is face down. */
  readonly cards: readonly CardInstance[] | undefined;
  readonly cast: Cast;
}

export function SeatHand({ owner, count, cards, cast, onCard, onHover }: SeatHandProps): ReactNode {
  const wide = useWide();
  const faceUp = cards?.map((held) => (
    <button
      key={held.instanceId}
      type="button"
      onClick={() => onCard?.(held)}
      onPointerEnter={(event) => event.pointerType === 'mouse' && onHover?.(held)}
      onPointerLeave={() => onHover?.(null)}
    >
      <Card
        card={cast.card(held.cardId)}
        label={cardLabel(cast.card(held.cardId))}
        size={wide ? 'small' : 'tile'}
      />
    </button>
  ));
  const faceDown = Array.from({ length: count }, (_, index) => (
    <span key={index} aria-hidden>
      <CardBack size="tile" />
    </span>
  ));
  return (
    <div
      role="group"
      aria-label={cards ? `${owner}’s hand` : `${owner}’s hand: ${counted(count, 'hidden card')}`}
      className={styles.hand}
      style={{ '--count': count } as CSSProperties}
    >
      {count === 0 ? <p>{owner}’s hand is empty.</p> : (faceUp ?? faceDown)}
    </div>
  );
}
