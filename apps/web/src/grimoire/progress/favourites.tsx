import { dropFavourite, MAX_FAVOURITES, rankFavourite } from '@parlor/contracts';
import { Card, IconButton, Panel } from '@parlor/ui';
import { ArrowDown, ArrowUp, X } from 'lucide-react';
import type { ReactNode } from 'react';
import { Link } from 'react-router';
import { useApiMutation } from '../../server';
import type { Grimoire } from '../use-grimoire';
import styles from './progress.module.css';

export function Favourites({ cards, owned }: Grimoire): ReactNode {
  const [rank, drop] = [useApiMutation(rankFavourite), useApiMutation(dropFavourite)];
  const ranked = [...owned.values()]
    .filter(({ favouriteRank }) => favouriteRank)
    .sort((a, b) => Number(a.favouriteRank) - Number(b.favouriteRank))
    .flatMap(({ cardId }) => cards.byId.get(cardId) ?? []);
  return (
    <Panel>
      <h2>Favourites</h2>
      {ranked.length === 0 && (
        <p className={styles.hint}>
          Open <Link to="/grimoire?show=owned">a card that you own</Link> to add it. You can rank{' '}
          {MAX_FAVOURITES}.
        </p>
      )}
      <ol className={styles.favourites}>
        {ranked.map((card, index) => {
          const { id: cardId, title } = card;
          return (
            <li key={cardId}>
              <b>{index + 1}</b>
              <span aria-hidden>
                <Card card={card} size="tile" />
              </span>
              <Link to={`/cards/${cardId}`}>{title}</Link>
              <IconButton
                icon={ArrowUp}
                label={`Move ${title} up`}
                disabled={index === 0}
                onClick={() => rank.mutate({ cardId, rank: index })}
              />
              <IconButton
                icon={ArrowDown}
                label={`Move ${title} down`}
                disabled={index === ranked.length - 1}
                onClick={() => rank.mutate({ cardId, rank: index + 2 })}
              />
              <IconButton icon={X} label={`Remove ${title}`} onClick={() => drop.mutate({ cardId })} />
            </li>
          );
        })}
      </ol>
    </Panel>
  );
}
