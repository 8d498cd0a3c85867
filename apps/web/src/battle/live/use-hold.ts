import { useEffect } from 'react';
import type { Pacing, PacingStep } from './pacing';

/** Moves on when what is shown has had its time. */
export function useHold({ shown, holdMs }: Pacing, step: (held: PacingStep) => void): void {
  useEffect(() => {
    if (holdMs === 0) return;
    const timer = setTimeout(() => step({ type: 'held' }), holdMs);
    return () => clearTimeout(timer);
  }, [shown, holdMs, step]);
}
