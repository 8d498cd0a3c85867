import { Badge, CardSheet } from '@parlor/ui';
import { type ReactNode, useState } from 'react';
import type { BookCard } from '../../server';
import { CardRows } from '../card-rows';
import type { Pool } from '../use-card-pool';

/** A deck to read, which marks the cards that the player is short of. */
export function DeckPreview({ cardIds, pool }: { cardIds: readonly string[]; pool: Pool }): ReactNode {
  const [opened, open] = useState<BookCard>();
  return (
    <>
      <CardRows
        cardIds={cardIds}
        pool={pool}
        onOpen={open}
        after={({ id }, copies) => (
          <>
            {pool.owned(id) < copies && <Badge tone="danger">You own {pool.owned(id)}</Badge>}
            <b>×{copies}</b>
          </>
        )}
      />
      {opened && <CardSheet card={opened} onClose={() => open(undefined)} />}
    </>
  );
}
