import { type Cast, narrate } from '@parlor/battle-words';
import type { LogEntry } from '@parlor/card-rules';
import { classNames } from '@parlor/ui';
import { Fragment, memo, type ReactNode } from 'react';
import styles from './battle-log.module.css';

/** The battle in words. Its box scrolls from the bottom, so the newest line stays in sight. */
export const BattleLog = memo(function BattleLog({
  log,
  cast,
}: {
  log: readonly LogEntry[];
  cast: Cast;
}): ReactNode {
  return (
    <div role="region" aria-label="Battle log" tabIndex={0} className={styles.log}>
      <ol className={styles.lines}>
        {log.map((entry, index) => {
          const words = narrate(entry, cast);
          const yours = 'seat' in entry && entry.seat === cast.seat;
          const side = yours ? styles.yours : styles.theirs;
          return (
            <Fragment key={index}>
              {entry.type === 'turnStarted' && entry.seat === 0 && (
                <li className={styles.round}>Round {entry.round}</li>
              )}
              {words && (
                <li
                  className={classNames(
                    'seat' in entry ? side : styles.ending,
                    entry.type === 'turnStarted' && styles.quiet,
                  )}
                >
                  {words}
                </li>
              )}
            </Fragment>
          );
        })}
      </ol>
    </div>
  );
});
