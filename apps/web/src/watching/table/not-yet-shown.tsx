import { Problem } from '@parlor/contracts';
import { ErrorState, Loading } from '@parlor/ui';
import type { ReactNode } from 'react';
import styles from './table.module.css';

/** Fills the window while a battle loads, or fails to. `missing` is for a link that leads to none. */
export function NotYetShown({ error, missing }: { error: unknown; missing: ReactNode }): ReactNode {
  const isMissing = error instanceof Problem && [400, 404].includes(error.status);
  const state = error ? <ErrorState error={error} onRetry={() => location.reload()} /> : <Loading />;
  return <main className={styles.centre}>{isMissing ? missing : state}</main>;
}
