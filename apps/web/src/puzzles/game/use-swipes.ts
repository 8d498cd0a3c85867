import { type Block, type Cell, currentBoard, type Direction } from '@parlor/puzzle-rules';
import { type DOMAttributes, useRef } from 'react';
import { cellOf, pointOf } from '../board/board-frame';
import type { Director } from './director';

const SWIPE_PIXELS = 16;
/** In cells from a block's centre. More than half, because thumbs miss. */
const REACH = 0.75;

/** A tap on a block picks it up, so that a tap along its row or column can push it. */
export type Gesture = 'swipe' | 'tap';

const directionOf = (dx: number, dy: number): Direction =>
  Math.abs(dx) > Math.abs(dy) ? (dx > 0 ? 'right' : 'left') : dy > 0 ? 'down' : 'up';

/** During an animation, a block can be taken where it will be or where it is still shown. */
function blockNear({ board, scene }: Director, point: Cell, reach: number): Block | undefined {
  const away = ({ x, y }: Cell): number => Math.max(Math.abs(x + 0.5 - point.x), Math.abs(y + 0.5 - point.y));
  return [...board.blocks, ...currentBoard(scene.frame.play).blocks]
    .filter((block) => away(block) <= reach)
    .sort((one, other) => away(one) - away(other))[0];
}

/** Touch, pen and mouse alike. A swipe counts as soon as it is long enough, without waiting for the release. */
export function useSwipes(
  director: Director,
  holding: boolean,
  onGesture: (gesture: Gesture) => void,
): DOMAttributes<HTMLElement> {
  const press = useRef<{ pointerId: number; from: Cell; id: number | undefined }>(undefined);
  const swipe: DOMAttributes<HTMLElement>['onPointerMove'] = ({ pointerId, clientX, clientY }) => {
    if (press.current?.pointerId !== pointerId) return;
    const { from, id } = press.current;
    const [dx, dy] = [clientX - from.x, clientY - from.y];
    if (Math.hypot(dx, dy) < SWIPE_PIXELS) return;
    press.current = undefined;
    onGesture('swipe');
    director.push(id ?? (holding ? director.scene.selectedId : undefined), directionOf(dx, dy));
  };

  return {
    onPointerDown(event) {
      if (event.button !== 0) return;
      event.currentTarget.setPointerCapture(event.pointerId);
      const id = blockNear(director, pointOf(event, director.board), REACH)?.id;
      press.current = { pointerId: event.pointerId, from: { x: event.clientX, y: event.clientY }, id };
    },
    onPointerMove: swipe,
    onPointerCancel: () => (press.current = undefined),
    onPointerUp(event) {
      swipe(event);
      if (press.current?.pointerId !== event.pointerId) return;
      press.current = undefined;
      const point = pointOf(event, director.board);
      const [tapped, held, { x, y }] = [blockNear(director, point, 0.5), director.selected, cellOf(point)];
      if (tapped) {
        onGesture('tap');
        director.select(tapped.id);
      } else if (holding && held && (held.x === x || held.y === y)) {
        director.push(held.id, directionOf(x - held.x, y - held.y));
      }
    },
  };
}
