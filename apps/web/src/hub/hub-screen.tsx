import { Card, usePageTitle } from '@parlor/ui';
import { type ComponentType, type ReactNode, Suspense } from 'react';
import { Launcher } from '../battle/start/launcher';
import { PlayPeople } from '../online/play-people';
import { useCards } from '../server';
import styles from './hub-screen.module.css';

const SHOWN_THEMES = ['time', 'hope', 'passion'] as const;

function CardFan(): ReactNode {
  const cards = useCards().data?.all ?? [];
  const shown = SHOWN_THEMES.flatMap(
    (theme) => cards.find((card) => card.primaryTheme === theme && card.rarity === 'rare') ?? [],
  );
  return (
    <div className={styles.fan} aria-hidden>
      {shown.map((card) => (
        <Card key={card.id} card={card} size="large" />
      ))}
    </div>
  );
}

export function HubScreen({ tiles }: { tiles: readonly ComponentType[] }): ReactNode {
  usePageTitle('Play');
  return (
    <>
      <section className={styles.hero}>
        <div className={styles.pitch}>
          <h1>Meaning Full Power</h1>
          <p className={styles.lede}>
            A duel of prose, poems and questions. Nobody is attacked: you win by growing first.
          </p>
          <Launcher />
          <PlayPeople />
        </div>
        <CardFan />
      </section>
      <div className={styles.tiles}>
        {tiles.map((Tile, index) => (
          <Suspense key={index}>
            <Tile />
          </Suspense>
        ))}
      </div>
    </>
  );
}
