import { Button, ButtonLink } from '@parlor/ui';
import { CircleAlert, CloudOff, RotateCw } from 'lucide-react';
import type { ReactNode } from 'react';
import { useSignal } from '../device/signal';
import { useOnline } from '../server';
import { useChanges } from './changes/use-changes';
import styles from './status.module.css';
import { installation } from './worker/installation';

/** In the shell's header, which no battle or puzzle shows. */
export function OfflineStatus(): ReactNode {
  const online = useOnline();
  const { waiting, noted, ofOthers, stalled } = useChanges();
  const isOutdated = useSignal(installation) === 'outdated';
  const held = (stalled ? waiting.length : 0) + ofOthers.length;
  const news = noted.length > 0 ? `${noted.length} to check` : held > 0 && `${held} waiting`;
  const words = [!online && 'Offline', news].filter(Boolean).join(' · ');
  return (
    <div role="status" className={styles.status}>
      {words ? (
        <ButtonLink to="/offline" variant="quiet" icon={noted.length > 0 ? CircleAlert : CloudOff}>
          {words}
        </ButtonLink>
      ) : (
        isOutdated && (
          <Button variant="quiet" icon={RotateCw} onClick={() => location.reload()}>
            Update Parlor
          </Button>
        )
      )}
    </div>
  );
}
