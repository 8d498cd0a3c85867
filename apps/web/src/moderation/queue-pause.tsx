import { getQueuePause, type QueuePause } from '@parlor/contracts';
import { Wrench } from 'lucide-react';
import type { ReactNode } from 'react';
import { useApiQuery } from '../server';
import styles from './moderation.module.css';

/** A visitor has no socket to say that the queues have opened. */
const WHILE_PAUSED_MS = 30_000;

export const useQueuePause = (): QueuePause =>
  useApiQuery(
    getQueuePause,
    {},
    { refetchInterval: ({ state }) => (state.data?.pause ? WHILE_PAUSED_MS : false) },
  ).data?.pause ?? null;

export function PauseNote({ pause, children }: { pause: QueuePause; children?: ReactNode }): ReactNode {
  if (!pause) return null;
  return (
    <div role="status" className={styles.pause}>
      <Wrench size={18} aria-hidden />
      <p>
        <b>The queues are paused for maintenance.</b> {children} <bdi>{pause.message}</bdi>
      </p>
    </div>
  );
}
