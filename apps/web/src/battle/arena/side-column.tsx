import type { Cast } from '@parlor/battle-words';
import type { LogEntry } from '@parlor/card-rules';
import { FullText } from '@parlor/ui';
import type { ReactNode } from 'react';
import type { BookCard } from '../../server';
import { BattleLog } from './battle-log';
import styles from './side-column.module.css';

/** The log, and over it the full text of the card under the mouse. */
export function SideColumn({
  log,
  cast,
  hovered,
}: {
  log: readonly LogEntry[];
  cast: Cast;
  hovered: BookCard | null;
}): ReactNode {
  return (
    <>
      <div className={styles.column}>
        <h2>The story so far</h2>
        <div className={styles.rest}>
          <BattleLog log={log} cast={cast} />
        </div>
      </div>
      {hovered && (
        <div className={styles.page} aria-hidden>
          <h2>{hovered.title}</h2>
          <FullText card={hovered} />
          {hovered.abilities.map(({ id, description }) => (
            <small key={id}>{description}</small>
          ))}
        </div>
      )}
    </>
  );
}
