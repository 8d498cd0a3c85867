import type { ReactNode } from 'react';
import { type Definition, DefinitionButton } from './definitions';
import styles from './stats.module.css';

export const Stats = ({ children }: { children: ReactNode }): ReactNode => (
  <div className={styles.stats}>{children}</div>
);

interface StatProps {
  readonly label: string;
  readonly value: ReactNode;
  readonly note?: ReactNode;
  readonly means?: readonly Definition[];
}

export function Stat({ label, value, note, means }: StatProps): ReactNode {
  return (
    <div role="group" aria-label={label} className={styles.stat}>
      <div className={styles.label}>
        <span>{label}</span>
        {means && <DefinitionButton of={label} means={means} />}
      </div>
      <p className={styles.value}>{value}</p>
      {note && <p className={styles.note}>{note}</p>}
    </div>
  );
}
