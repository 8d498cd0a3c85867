import type { CSSProperties, ReactNode } from 'react';
import styles from './meter.module.css';

interface MeterProps {
  readonly label: ReactNode;
  /** From 0 to 1. */
  readonly fraction: number;
  readonly colour?: string;
  /** The same in words, which is what a screen reader gets. */
  readonly children: ReactNode;
}

export function Meter({ label, fraction, colour, children }: MeterProps): ReactNode {
  return (
    <span className={styles.meter} style={{ '--filled': fraction, '--fill': colour } as CSSProperties}>
      <span>{label}</span> <span className={styles.value}>{children}</span>
    </span>
  );
}
