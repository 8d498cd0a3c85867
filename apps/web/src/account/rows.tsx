import { Panel } from '@parlor/ui';
import { type ReactNode, useId } from 'react';
import styles from './rows.module.css';

export function RowGroup({ title, children }: { title: string; children: ReactNode }): ReactNode {
  const id = useId();
  return (
    <Panel className={styles.group} aria-labelledby={id}>
      <h2 id={id}>{title}</h2>
      {children}
    </Panel>
  );
}

/** A thing's name and what it does, beside its control. */
export function Row({
  title,
  about,
  children,
}: {
  title: string;
  about?: ReactNode;
  children: ReactNode;
}): ReactNode {
  return (
    <div className={styles.row}>
      <div className={styles.words}>
        <h3>{title}</h3>
        {about && <p>{about}</p>}
      </div>
      {children}
    </div>
  );
}
