import { boardOf, type Layout, startPlay } from '@parlor/puzzle-rules';
import { useMemo, useSyncExternalStore } from 'react';
import type { Answer } from '../advice/adviser';
import { useAdvice } from '../advice/use-advice';
import { readStored, store } from '../storage';
import { BLANK, type Drawing, drawingShape, layoutOf } from './drawing';

const STORED_AS = 'draft.v1';
const UNDO_DEPTH = 200;

// Outside React, so that the draft and its history outlive a visit to the trial screen.
const listeners = new Set<() => void>();
let desk = {
  drawing: readStored(STORED_AS, drawingShape) ?? BLANK,
  past: [] as Drawing[],
  future: [] as Drawing[],
};
let lastStroke: unknown;

addEventListener('storage', ({ key }) => {
  if (key === null) desk = { drawing: BLANK, past: [], future: [] };
});

function set(next: typeof desk, stroke?: unknown): void {
  [desk, lastStroke] = [next, stroke];
  store(STORED_AS, desk.drawing);
  for (const listener of listeners) listener();
}

function subscribe(listener: () => void): () => void {
  listeners.add(listener);
  return () => void listeners.delete(listener);
}

/** Changes in a row with the same `stroke`, such as one drag or the typing of a title, are undone as one. */
export function edit(change: (drawing: Drawing) => Drawing, stroke?: unknown): void {
  const drawing = change(desk.drawing);
  if (drawing === desk.drawing) return;
  const continues = stroke !== undefined && stroke === lastStroke;
  set(
    { drawing, past: continues ? desk.past : [...desk.past.slice(1 - UNDO_DEPTH), desk.drawing], future: [] },
    stroke,
  );
}

export function undoEdit(): void {
  const drawing = desk.past.at(-1);
  if (drawing) set({ drawing, past: desk.past.slice(0, -1), future: [desk.drawing, ...desk.future] });
}

export function redoEdit(): void {
  const [drawing, ...future] = desk.future;
  if (drawing) set({ drawing, past: [...desk.past, desk.drawing], future });
}

export interface Desk {
  readonly drawing: Drawing;
  readonly layout: Layout;
  readonly canUndo: boolean;
  readonly canRedo: boolean;
  readonly verdict: Answer | undefined;
  /** Present once the solver has proven it. */
  readonly par: number | undefined;
}

export function useDrawing(): Desk {
  const { drawing, past, future } = useSyncExternalStore(subscribe, () => desk);
  const { canvas, width, height, world } = drawing;
  const layout = useMemo(() => layoutOf({ canvas, width, height, world }), [canvas, width, height, world]);
  const verdict = useAdvice(useMemo(() => startPlay(boardOf(layout)), [layout]));
  const par = (verdict?.status === 'winnable' && verdict.moves.length) || undefined;
  return { drawing, layout, canUndo: past.length > 0, canRedo: future.length > 0, verdict, par };
}
