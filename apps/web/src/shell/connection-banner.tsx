import { CloudOff, RefreshCw } from 'lucide-react';
import type { ReactNode } from 'react';
import { useLocation } from 'react-router';
import { useLive, useOnline } from '../server';
import styles from './connection-banner.module.css';

/** Elsewhere play goes on, or the shell's header says so. */
const NEEDS_THE_NETWORK = /^\/(battles|watch)\//;

export function ConnectionBanner(): ReactNode {
  const online = useOnline();
  const { pathname } = useLocation();
  const { connection } = useLive();
  return (
    <div role="status" className={styles.place}>
      {!online && NEEDS_THE_NETWORK.test(pathname) && (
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
