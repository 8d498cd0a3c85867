import { useSyncExternalStore } from 'react';

const WIDE = matchMedia('(min-width: 1000px) and (min-height: 600px)');

function subscribe(listener: () => void): () => void {
  WIDE.addEventListener('change', listener);
  return () => WIDE.removeEventListener('change', listener);
}

/** Whether the window has room for the board's side columns. */
export const useWide = (): boolean => useSyncExternalStore(subscribe, () => WIDE.matches);
