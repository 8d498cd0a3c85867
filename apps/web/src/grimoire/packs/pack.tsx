import { RULESET } from '@parlor/card-rules';
import { classNames } from '@parlor/ui';
import { Feather } from 'lucide-react';
import type { ReactNode } from 'react';
import styles from './pack.module.css';

/** An envelope with a wax seal, as wide as `--pack-width`. */
export function Pack({ state }: { state: 'sealed' | 'opening' | 'spent' }): ReactNode {
  return (
    <span className={classNames(styles.pack, styles[state])} aria-hidden>
      <span className={styles.card} />
      <span className={styles.pocket}>
        Meaning Full Power <small>{RULESET.packs.cards} cards</small>
      </span>
      <span className={styles.flap} />
      <span className={styles.seal}>
        <Feather />
      </span>
    </span>
  );
}
