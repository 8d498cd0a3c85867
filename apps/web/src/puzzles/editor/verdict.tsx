import { boardOf, passesParity } from '@parlor/puzzle-rules';
import { classNames } from '@parlor/ui';
import type { ReactNode } from 'react';
import styles from './editor.module.css';
import type { Desk } from './use-drawing';

function inWords({ layout, verdict, par }: Desk, filePar: number | undefined): string {
  if (layout.blocks.length === 0) return 'Place some blocks to begin.';
  if (!verdict) return 'Solving…';
  if (par)
    return `Solvable. Par is ${par}${filePar && filePar !== par ? `, though the file says ${filePar}` : ''}.`;
  if (verdict.status === 'failed') return 'The solver could not start. Check your connection.';
  if (verdict.status === 'too_large') return 'Too large to decide. Try fewer blocks.';
  return passesParity(boardOf(layout))
    ? 'No solution. Try moving a block or a wall.'
    : 'No solution: these colours cannot pair off.';
}

export function Verdict({ desk, filePar }: { desk: Desk; filePar: number | undefined }): ReactNode {
  return (
    <p
      role="status"
      className={classNames(
        styles.verdict,
        desk.par !== undefined && styles.solvable,
        desk.verdict?.status === 'lost' && styles.unsolvable,
      )}
    >
      {inWords(desk, filePar)}
    </p>
  );
}
