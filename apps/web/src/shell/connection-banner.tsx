import { onlineManager } from '@tanstack/react-query';
import { CloudOff, RefreshCw } from 'lucide-react';
import { type ReactNode, useSyncExternalStore } from 'react';
import { useLive } from '../server/live';
import styles from './connection-banner.module.css';

const onOnlineChange = (listener: () => void): (() => void) => onlineManager.subscribe(listener);

export function ConnectionBanner(): ReactNode {
  const online = useSyncExternalStore(onOnlineChange, () => onlineManager.isOnline());
  const { connection } = useLive();
  return (
    <div role="status" className={styles.place}>
      {!online && (
        <p>
          <CloudOff size={16} aria-hidden /> You are offline. Your progress is safe.
        </p>
      )}
      {online && connection === 'reconnecting' && (
        <p>
          <RefreshCw size={16} aria-hidden /> Reconnecting…
        </p>
      )}
      {online && connection === 'closed' && (
        <p>
          <CloudOff size={16} aria-hidden /> Disconnected. Reload the page to go on.
        </p>
      )}
    </div>
  );
}
