import { starsFor } from '@parlor/puzzle-rules';
import { Button, counted, Dialog } from '@parlor/ui';
import { Eye, RotateCcw } from 'lucide-react';
import type { ReactNode } from 'react';
import { Stars } from '../board/stars';
import styles from './game.module.css';

interface ClearDialogProps {
  readonly moves: number;
  readonly par: number | undefined;
  readonly onward: ReactNode;
  /** Absent until the solver has a solution to show. */
  readonly onWatch: (() => void) | undefined;
  readonly onReplay: () => void;
  readonly onClose: () => void;
  readonly children: ReactNode;
}

export function ClearDialog({
  moves,
  par,
  onward,
  onWatch,
  onReplay,
  onClose,
  children,
}: ClearDialogProps): ReactNode {
  const perfect = par !== undefined && moves <= par;
  const actions = (
    <>
      <Button icon={RotateCcw} onClick={onReplay}>
        Play again
      </Button>
      {onward}
    </>
  );
  return (
    <Dialog title={perfect ? 'Perfect!' : 'Cleared!'} onClose={onClose} actions={actions}>
      <div className={styles.result}>
        {par !== undefined && <Stars large earned={starsFor(moves, par)} />}
        <p>
          <b>{counted(moves, 'move')}.</b>{' '}
          {perfect ? 'There is no shorter way.' : par !== undefined && `It can be done in ${par}.`}
        </p>
        {children}
        <Button variant="quiet" icon={Eye} disabled={!onWatch} onClick={onWatch}>
          Watch a shortest solution
        </Button>
      </div>
    </Dialog>
  );
}
