import type { Direction } from '@parlor/puzzle-rules';
import { useEffect, useEffectEvent } from 'react';
import { ARROW_KEYS } from '../board/arrow-keys';
import type { Director } from './director';

/** By position, so that they form the same cross on every layout of keyboard. */
const LETTER_CROSS: Readonly<Record<string, Direction>> = {
  KeyW: 'up',
  KeyS: 'down',
  KeyA: 'left',
  KeyD: 'right',
};

function actionOf(event: KeyboardEvent, director: Director, onHint: () => void): (() => void) | undefined {
  const key = event.key.toLowerCase();
  const moves = director.scene.play.done.length;
  if (event.altKey) return undefined;
  if (key === 'z' || key === 'y')
    return () => director.goTo(moves + (key === 'y' || event.shiftKey ? 1 : -1));
  if (event.ctrlKey || event.metaKey) return undefined;
  const direction = ARROW_KEYS[event.key] ?? LETTER_CROSS[event.code];
  // A key held down must not go on to push whichever block is selected next.
  if (direction) return () => event.repeat || director.push(director.scene.selectedId, direction);
  if (/^[1-9]$/.test(key)) return () => director.select(director.board.blocks[Number(key) - 1]?.id);
  if (key === 'r') return () => director.goTo(0);
  if (key === 'h') return onHint;
  const onControl = (event.target as Element).closest('a, button:not([data-block])');
  return key === ' ' && !onControl ? () => director.selectNext(event.shiftKey ? -1 : 1) : undefined;
}

/** The keys work wherever the focus is, outside a dialog. */
export function useKeys(director: Director, { onHint, onUse }: { onHint(): void; onUse(): void }): void {
  const onKey = useEffectEvent((event: KeyboardEvent) => {
    const action = !document.querySelector('dialog[open]') && actionOf(event, director, onHint);
    if (!action) return;
    event.preventDefault();
    onUse();
    action();
  });
  useEffect(() => {
    const listener = (event: KeyboardEvent): void => onKey(event);
    addEventListener('keydown', listener);
    return () => removeEventListener('keydown', listener);
  }, []);
}
