import type { Play } from '@parlor/puzzle-rules';
import { useEffect, useState } from 'react';
import { Adviser, type Answer } from './adviser';

const startWorker = (): Worker =>
  new Worker(new URL('./advice.worker.ts', import.meta.url), { type: 'module' });

/** What the solver says of this very position; undefined while it thinks. */
export function useAdvice(play: Play): Answer | undefined {
  const [known, setKnown] = useState<{ play: Play; answer: Answer }>();
  const [adviser] = useState(() => new Adviser(startWorker, (play, answer) => setKnown({ play, answer })));
  useEffect(() => () => adviser.close(), [adviser]);
  useEffect(() => adviser.ask(play), [adviser, play]);
  return known?.play === play ? known.answer : undefined;
}
