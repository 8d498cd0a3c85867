import type { Position } from '@parlor/card-replay';
import { useEffect, useState } from 'react';
import { holdOf } from '../../battle/live/pacing';

const SHORTEST_HOLD_MS = 1200;

export interface Playback {
  /** The move shown. 0 is the deal. */
  readonly move: number;
  readonly last: number;
  readonly playing: boolean;
  /** Also pauses. */
  goTo(move: number): void;
  toggle(): void;
}

function onKey(event: KeyboardEvent, { move, last, goTo, toggle }: Playback): void {
  if (event.ctrlKey || event.metaKey || event.altKey || document.querySelector('dialog[open]')) return;
  const target = { ArrowLeft: move - 1, ArrowRight: move + 1, Home: 0, End: last }[event.key];
  // On a button or a link, Space is that control's own.
  const toggles = event.key === ' ' && !(event.target as HTMLElement).closest('button, a');
  if (target === undefined && !toggles) return;
  event.preventDefault();
  if (target !== undefined) goTo(target);
  else if (!event.repeat) toggle();
}

/** The place in a replay, moved by the page's keys and by autoplay. */
export function usePlayback(positions: readonly Position[]): Playback {
  const last = positions.length - 1;
  const [{ move, started }, setPlace] = useState({ move: 0, started: false });
  const playing = started && move < last;
  const playback: Playback = {
    move,
    last,
    playing,
    goTo: (wanted) => setPlace({ move: Math.max(0, Math.min(last, wanted)), started: false }),
    // Play moves at once, so that the press shows. From the end, it starts again.
    toggle: () => setPlace({ move: playing ? move : (move + 1) % (last + 1), started: !playing }),
  };

  useEffect(() => {
    if (!playing) return;
    const holdMs = Math.max(SHORTEST_HOLD_MS, holdOf(positions[move]?.entries ?? [], null));
    const timer = setTimeout(() => setPlace({ move: move + 1, started: true }), holdMs);
    return () => clearTimeout(timer);
  }, [playing, move, positions]);

  useEffect(() => {
    const listener = (event: KeyboardEvent): void => onKey(event, playback);
    document.addEventListener('keydown', listener);
    return () => document.removeEventListener('keydown', listener);
  });

  return playback;
}
