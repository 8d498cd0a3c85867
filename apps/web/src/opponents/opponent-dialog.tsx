import { Button, capitalised, Dialog, usePreference } from '@parlor/ui';
import type { ReactNode } from 'react';
import { Loaded } from '../server';
import { Face } from './face';
import styles from './opponents.module.css';
import { chosenLevel, useRoster } from './roster';

const EITHER = new Intl.ListFormat('en', { type: 'disjunction' });

export function OpponentDialog({ onClose }: { onClose: () => void }): ReactNode {
  const [chosen, choose] = usePreference(chosenLevel);
  const roster = useRoster();
  const done = (
    <Button variant="primary" onClick={onClose}>
      Done
    </Button>
  );
  return (
    <Dialog title="Choose your opponent" onClose={onClose} actions={done}>
      <Loaded query={roster}>
        {({ items }) => (
          <div role="radiogroup" aria-label="Opponents, gentlest first" className={styles.roster}>
            {items.map(({ level, name, title, line, decks }, rank) => (
              <label key={level} className={styles.opponent}>
                <Face level={level} />
                <span className={styles.words}>
                  <span>
                    <b>{name}</b> {title}{' '}
                    <span
                      role="img"
                      aria-label={`Level ${rank + 1} of ${items.length}`}
                      className={styles.rank}
                    >
                      {items.map((_, pip) => (pip <= rank ? '●' : '○'))}
                    </span>
                  </span>
                  <q>{line}</q>
                  <small>Aims for {EITHER.format(new Set(decks.map(({ way }) => capitalised(way))))}</small>
                </span>
                <input
                  type="radio"
                  name="opponent"
                  checked={level === chosen}
                  data-autofocus={level === chosen || undefined}
                  onChange={() => choose(level)}
                />
              </label>
            ))}
          </div>
        )}
      </Loaded>
    </Dialog>
  );
}
