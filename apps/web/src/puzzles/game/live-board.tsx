import { type Block, currentBoard, type Move, neighbour, sameCell } from '@parlor/puzzle-rules';
import { capitalised, classNames } from '@parlor/ui';
import { ArrowUp } from 'lucide-react';
import { type CSSProperties, type ReactNode, useEffect, useId, useRef } from 'react';
import { BlockFace } from '../board/block-face';
import { BoardFrame, placedAt } from '../board/board-frame';
import boardStyles from '../board/board.module.css';
import { boardInWords, placeName } from '../board/narration';
import type { Director, Scene } from './director';
import styles from './live-board.module.css';
import { lagOf, TIMING } from './timing';
import { type Gesture, useSwipes } from './use-swipes';

export type InputStyle = Gesture | 'keys';

interface LiveBoardProps {
  readonly director: Director;
  readonly scene: Scene;
  readonly hint: Move | undefined;
  readonly input: InputStyle;
  readonly onInput: (input: InputStyle) => void;
}

const NUMBER_KEYS = 9;

function heading({ direction }: Move): CSSProperties {
  const { x, y } = neighbour({ x: 0, y: 0 }, direction);
  return { '--dx': x, '--dy': y, '--turn': `${Math.atan2(x, -y)}rad` } as CSSProperties;
}

export function LiveBoard({ director, scene, hint, input, onInput }: LiveBoardProps): ReactNode {
  const { frame, selectedId, demonstrating } = scene;
  const board = currentBoard(frame.play);
  const swipes = useSwipes(director, input !== 'swipe', onInput);
  const surface = useRef<HTMLDivElement>(null);
  const descriptionId = useId();

  // The focus follows the selection, so that a screen reader names the block that the arrows will push.
  useEffect(() => {
    if (input !== 'keys' || demonstrating) return;
    surface.current?.querySelector<HTMLElement>(`[data-block="${selectedId}"]`)?.focus();
  }, [input, selectedId, board, demonstrating]);

  const report = frame.step?.reports.at(-1);
  const collision = report?.type === 'slid' ? undefined : report;
  const leaving: readonly Block[] = collision?.blocks ?? [];
  const pointing = frame.pointing ?? hint;
  const effectOn = (block: Block): string | undefined => {
    if (leaving.includes(block)) return collision?.type === 'merged' ? styles.merging : styles.bursting;
    if (collision?.type === 'merged' && block.id === collision.created.id) return styles.born;
    return frame.refused && sameCell(block, frame.refused) ? styles.refusing : undefined;
  };
  const variables = {
    ...Object.fromEntries(Object.entries(TIMING).map(([name, ms]) => [`--${name}`, `${ms}ms`])),
    '--lag': `${frame.step ? lagOf(frame.step) : 0}ms`,
    ...(frame.refused && heading(frame.refused)),
  };

  return (
    <BoardFrame grid={board} walls={board.walls}>
      <div
        ref={surface}
        role="application"
        aria-label="Board"
        aria-describedby={descriptionId}
        className={styles.surface}
        style={variables}
        onKeyUp={({ key }) => key === 'Tab' && onInput('keys')}
        {...swipes}
      >
        {/* In a fixed order, and with the leaving ones under their old keys, so that each slides from where it was. */}
        {[...board.blocks, ...leaving]
          .sort((one, other) => one.id - other.id)
          .map((block) => {
            const number = board.blocks.indexOf(block) + 1;
            const selected = block.id === selectedId && input !== 'swipe' && !demonstrating;
            return (
              <button
                key={block.id}
                type="button"
                data-block={block.id}
                disabled={number === 0}
                aria-label={`${capitalised(block.color)} block ${number}, ${placeName(block)}`}
                className={classNames(boardStyles.piece, styles.block, selected && styles.selected)}
                style={placedAt(block)}
                onFocus={() => director.select(block.id)}
              >
                <BlockFace color={block.color} className={effectOn(block)} />
                {input === 'keys' && number > 0 && number <= NUMBER_KEYS && <kbd>{number}</kbd>}
              </button>
            );
          })}
        {pointing && (
          <span
            className={classNames(boardStyles.piece, styles.hint)}
            style={{ ...placedAt(pointing), ...heading(pointing) }}
          >
            <ArrowUp strokeWidth={3} aria-hidden />
          </span>
        )}
      </div>
      <p id={descriptionId} hidden>
        {boardInWords(board)} Space selects the next block, and the arrow keys push it.
      </p>
    </BoardFrame>
  );
}
