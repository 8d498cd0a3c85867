import type { Action, InstanceId } from '@parlor/card-rules';
import { useLayoutEffect } from 'react';
import './marks.css';

const button = (key: string): string => `[data-key="${key}"]`;

/** What to press next to take an action: its card, and once that is chosen, its button. */
export function nextPress(action: Action, chosen: InstanceId | null): string[] {
  if (action.type === 'surrender') return [];
  if (action.type === 'endTurn') return [button('E')];
  if (action.type === 'answerReflection') return ['section[aria-label="Question"]'];
  if (chosen === action.instanceId) return [button(action.type === 'discardCard' ? 'D' : 'P')];
  const id = CSS.escape(action.instanceId);
  return [action.type === 'activateAbility' ? `[data-on-table="${id}"]` : `[data-instance="${id}"] > span`];
}

/** Rings the parts of the board that these selectors name. */
export function useMarks(selectors: readonly string[]): void {
  useLayoutEffect(() => {
    const marked = selectors.flatMap((selector) => [...document.querySelectorAll(selector)]);
    for (const element of marked) element.setAttribute('data-marked', '');
    return () => marked.forEach((element) => element.removeAttribute('data-marked'));
  });
}
