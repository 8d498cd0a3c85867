import type { BattleView, LogEntry } from '@parlor/card-rules';
import { type RefObject, useEffectEvent, useLayoutEffect, useRef } from 'react';
import { reducesMotion } from '../../account';
import { FLIGHT_MS } from './timing';

const SHUDDER = { translate: ['0', '-7px', '6px', '-4px', '2px', '0'] };

function fly(card: Element, from: DOMRect): void {
  // It would otherwise appear in place, as cards do that were not just played.
  for (const animation of card.getAnimations()) animation.cancel();
  const to = card.getBoundingClientRect();
  const across = from.x + from.width / 2 - (to.x + to.width / 2);
  const down = from.y + from.height / 2 - (to.y + to.height / 2);
  card.animate(
    {
      translate: [`${across}px ${down}px`, '0 0'],
      scale: [from.height / to.height, 1.7, 1],
      rotate: ['0deg', across > 0 ? '-7deg' : '7deg', '0deg'],
    },
    { duration: FLIGHT_MS, easing: 'ease-in-out' },
  );
}

/** Flies each played card from its hand to the table, and shakes a player who is countered. */
export function useMotion(view: BattleView, entries: readonly LogEntry[]): RefObject<HTMLElement | null> {
  const board = useRef<HTMLElement>(null);
  // A played card has left the hand by the time it is shown, so its place is noted a version earlier.
  const places = useRef<Map<string | undefined, DOMRect>>(null);

  const move = useEffectEvent((table: HTMLElement) => {
    const before = places.current;
    const held = [...table.querySelectorAll<HTMLElement>('[data-instance]')];
    places.current = new Map(held.map((card) => [card.dataset.instance, card.getBoundingClientRect()]));
    const play = entries.find((entry) => entry.type === 'cardPlayed');
    if (!before || !play) return;
    const [mover, other] = play.seat === view.seat ? ['near', 'far'] : ['far', 'near'];
    const { instanceId } = play.card;
    const card = table.querySelector(`[data-on-table="${CSS.escape(instanceId)}"]`);
    const from =
      before.get(instanceId) ?? table.querySelector(`[data-hand=${mover}]`)?.getBoundingClientRect();
    if (card && from) fly(card, from);
    if (play.score.counter)
      table.querySelector(`[data-player=${other}]`)?.animate(SHUDDER, { duration: 400, delay: FLIGHT_MS });
  });

  useLayoutEffect(() => {
    if (board.current && !reducesMotion()) move(board.current);
  }, [view.version]);
  return board;
}
