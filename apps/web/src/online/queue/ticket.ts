import { leaveQueue, type QueueStatus } from '@parlor/contracts';
import { toast } from '@parlor/ui';
import { useNavigate } from 'react-router';
import { useApiMutation } from '../../server';
import { useServerNow } from '../server-clock';

export type Ticket = Extract<QueueStatus, { status: 'waiting' }>;

export function useWaitedSeconds({ queuedAt, waitedSeconds }: Ticket): number {
  const now = useServerNow();
  return Math.max(waitedSeconds, now === null ? 0 : Math.floor((now - Date.parse(queuedAt)) / 1000));
}

/** Gives up the ticket and calls `onLeft`, unless a match came first. */
export function useLeaveQueue(onLeft?: () => unknown): { leave: () => void; leaving: boolean } {
  const navigate = useNavigate();
  const { mutate, isPending } = useApiMutation(leaveQueue, {
    onSuccess(reply) {
      if (reply.status !== 'matched') return onLeft?.();
      toast('An opponent was found just before you left the queue.');
      return navigate(`/battles/${reply.battleId}`, { replace: true });
    },
  });
  return { leave: () => mutate({}), leaving: isPending };
}
