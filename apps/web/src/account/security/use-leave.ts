import { toast } from '@parlor/ui';
import { useNavigate } from 'react-router';
import { readQueue } from '../../offline/changes/queue';
import { signedOut } from '../../server';
import { keepOnDevice } from '../settings/device-settings';

/** For when the session has ended: leaves nothing of the player for the next person at this device. */
export function useLeave(): (farewell: string) => Promise<void> {
  const navigate = useNavigate();
  return async (farewell) => {
    keepOnDevice({});
    await signedOut();
    await readQueue();
    toast(farewell);
    await navigate('/');
  };
}
