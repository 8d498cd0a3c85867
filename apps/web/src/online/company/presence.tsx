import { getPresence } from '@parlor/contracts';
import { classNames } from '@parlor/ui';
import type { ReactNode } from 'react';
import { useApiQuery, useLive } from '../../server';
import styles from './company.module.css';

/** A query stops polling while its page is hidden. */
const POLL_MS = 5000;

export function Presence({ battleId }: { battleId: string }): ReactNode {
  const { data, isError } = useApiQuery(getPresence, { id: battleId }, { refetchInterval: POLL_MS });
  const known = useLive().connection === 'open' && !isError && data;
  return (
    <small role="status" className={classNames(styles.presence, data?.opponentConnected && styles.present)}>
      {known && (known.opponentConnected ? 'Online' : 'Away')}
    </small>
  );
}
