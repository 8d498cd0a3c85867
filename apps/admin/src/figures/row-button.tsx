import type { ReactNode } from 'react';
import styles from './row-button.module.css';

/** A row's name, as a button that opens its details. */
export const RowButton = ({ onClick, children }: { onClick: () => void; children: ReactNode }): ReactNode => (
  <button type="button" className={styles.button} aria-haspopup="dialog" onClick={onClick}>
    {children}
  </button>
);
