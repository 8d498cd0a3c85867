import { ButtonLink, CardSheet } from '@parlor/ui';
import { BookOpen, QrCode } from 'lucide-react';
import type { ReactNode } from 'react';
import type { BookCard } from '../../server';
import { Ownership } from './ownership';

export function BookLink({ card }: { card: BookCard }): ReactNode {
  if (card.page === null) return null;
  return (
    <ButtonLink to={`/grimoire/book/${card.page}`} icon={BookOpen}>
      Read in the book
    </ButtonLink>
  );
}

export function OwnedCardSheet({ card, onClose }: { card: BookCard; onClose: () => void }): ReactNode {
  const actions = (
    <>
      <BookLink card={card} />
      <ButtonLink to={`/cards/${card.id}`} icon={QrCode}>
        Share
      </ButtonLink>
    </>
  );
  return (
    <CardSheet card={card} onClose={onClose} actions={actions}>
      <Ownership card={card} />
    </CardSheet>
  );
}
