import { type Cast, nameOf } from '@parlor/battle-words';
import type { LogEntry } from '@parlor/card-rules';
import { ThemeIcon } from '@parlor/ui';
import { type ReactNode, useEffect, useState } from 'react';
import { Sparks } from '../effects/sparks';
import styles from './combo-banner.module.css';

const SHOWN_MS = 1500;

/** Names the perfect combo among these entries, if there is one. Give it a new `key` for each change. */
export function ComboBanner({ entries, cast }: { entries: readonly LogEntry[]; cast: Cast }): ReactNode {
  const [over, setOver] = useState(false);
  useEffect(() => {
    const timer = setTimeout(() => setOver(true), SHOWN_MS);
    return () => clearTimeout(timer);
  }, []);

  const play = entries.find((entry) => entry.type === 'cardPlayed');
  if (over || !play?.score.combo) return null;
  const { combo } = play.score;
  return (
    <div className={styles.banner} style={{ animationDuration: `${SHOWN_MS}ms` }} aria-hidden>
      <Sparks colour="#e9bb63" count={36} reach={260} />
      <small>{nameOf(play.seat, cast)} made a perfect combo</small>
      <strong>
        <ThemeIcon theme={cast.card(combo.with.cardId).primaryTheme} />
        <span>{combo.name}</span>
        <ThemeIcon theme={cast.card(play.card.cardId).primaryTheme} />
      </strong>
    </div>
  );
}
