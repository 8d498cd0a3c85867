import { boardOf, type Layout, type Move } from '@parlor/puzzle-rules';
import { useEffect, useLayoutEffect, useRef, useState, useSyncExternalStore } from 'react';
import { reducesMotion } from '../../account';
import { Director, type Scene } from './director';
import { soundFrame } from './sounds';

/** The layout is read once: give the component a `key` to start another. */
export function useDirector(layout: Layout, onClear: (moves: Move[]) => void): [Director, Scene] {
  const latest = useRef(onClear);
  useLayoutEffect(() => void (latest.current = onClear));
  const [director] = useState(
    () =>
      new Director(boardOf(layout), {
        onClear: (moves) => latest.current(moves),
        onFrame: soundFrame,
        wantsStillness: reducesMotion,
      }),
  );
  useEffect(() => () => director.settle(), [director]);
  return [director, useSyncExternalStore(director.subscribe, () => director.scene)];
}
