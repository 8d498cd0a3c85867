import { boardOf, type Layout, type Move } from '@parlor/puzzle-rules';
import { useEffect, useLayoutEffect, useRef, useState, useSyncExternalStore } from 'react';
import { Director, type Scene } from './director';
import { useSenses } from './senses';
import { soundFrame } from './sounds';

/** The layout is read once: give the component a `key` to start another. */
export function useDirector(layout: Layout, onClear: (moves: Move[]) => void): [Director, Scene] {
  const { volume, reducedMotion } = useSenses();
  const latest = useRef({ volume, reducedMotion, onClear });
  useLayoutEffect(() => void (latest.current = { volume, reducedMotion, onClear }));
  const [director] = useState(
    () =>
      new Director(boardOf(layout), {
        onClear: (moves) => latest.current.onClear(moves),
        onFrame: (frame) => soundFrame(frame, latest.current.volume),
        wantsStillness: () => latest.current.reducedMotion,
      }),
  );
  useEffect(() => () => director.settle(), [director]);
  return [director, useSyncExternalStore(director.subscribe, () => director.scene)];
}
