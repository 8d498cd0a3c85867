import { classNames } from '@parlor/ui';
import type { ReactNode } from 'react';
import styles from './beacon.module.css';

/** A medallion that sends out rings for as long as someone is awaited. */
export function Beacon({ calling, children }: { calling: boolean; children: ReactNode }): ReactNode {
  return <div className={classNames(styles.beacon, calling && styles.calling)}>{children}</div>;
}
