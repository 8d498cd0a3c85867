import type { CardInstance, InstanceId } from '@parlor/card-rules';
import { useEffect } from 'react';
import type { Commands } from './controls';

const KEYS: Readonly<Record<string, keyof Commands>> = {
  r: 'read',
  d: 'discard',
  p: 'use',
  e: 'endTurn',
  s: 'skip',
};

/** The place in the hand that a key names: a digit, or a step from the chosen card. */
function placeFor(key: string, current: number, size: number): number | null {
  if (key === 'ArrowRight') return (current + 1) % size;
  if (key === 'ArrowLeft') return current <= 0 ? size - 1 : current - 1;
  const digit = [...'1234567890'].indexOf(key);
  return digit < 0 ? null : digit;
}

export function useShortcuts(
  hand: readonly CardInstance[],
  chosen: InstanceId | null,
  choose: (id: InstanceId | null) => void,
  commands: Commands,
): void {
  useEffect(() => {
    function onKey(event: KeyboardEvent): void {
      if (event.ctrlKey || event.metaKey || event.altKey || document.querySelector('dialog[open]')) return;
      if (event.key === 'Escape') return choose(null);
      if (event.key === 'Enter' && chosen && (event.target as HTMLElement).dataset.instance === chosen) {
        event.preventDefault();
        return event.repeat ? undefined : commands.use?.();
      }
      const place = placeFor(
        event.key,
        hand.findIndex(({ instanceId }) => instanceId === chosen),
        hand.length,
      );
      const card = place === null ? undefined : hand[place];
      if (card) {
        choose(card.instanceId);
        document.querySelector<HTMLElement>(`[data-instance="${CSS.escape(card.instanceId)}"]`)?.focus();
      }
      const command = KEYS[event.key.toLowerCase()];
      if (command && !event.repeat) commands[command]?.();
    }
    document.addEventListener('keydown', onKey);
    return () => document.removeEventListener('keydown', onKey);
  });
}
