import type { Cell, Layout } from '@parlor/puzzle-rules';
import { classNames } from '@parlor/ui';
import type { CSSProperties, PointerEvent, ReactNode } from 'react';
import { BlockFace, WallFace } from './block-face';
import styles from './board.module.css';

export const placedAt = ({ x, y }: Cell): CSSProperties => ({ translate: `${x * 100}% ${y * 100}%` });

/** Where a pointer is, in cells, on an element that covers the grid. */
export function pointOf(event: PointerEvent, { width, height }: Layout['grid']): Cell {
  const box = event.currentTarget.getBoundingClientRect();
  return {
    x: ((event.clientX - box.left) / box.width) * width,
    y: ((event.clientY - box.top) / box.height) * height,
  };
}

export const cellOf = ({ x, y }: Cell): Cell => ({ x: Math.floor(x), y: Math.floor(y) });

interface BoardFrameProps extends Pick<Layout, 'grid' | 'walls'> {
  /** Blocks that do not move. */
  readonly blocks?: Layout['blocks'];
  readonly className?: string;
  /** Lies over the grid. */
  readonly children?: ReactNode;
}

/** The floor and its walls, as large as fits the box that `className` gives it. */
export function BoardFrame({ grid, walls, blocks = [], className, children }: BoardFrameProps): ReactNode {
  return (
    <div className={classNames(styles.stage, className)}>
      <div
        className={styles.board}
        style={{ '--columns': grid.width, '--rows': grid.height } as CSSProperties}
      >
        <div className={styles.floor} aria-hidden>
          {Array.from({ length: grid.width * grid.height }, (_, index) => (
            <i key={index} />
          ))}
          {walls.map((wall) => (
            <span key={`${wall.x} ${wall.y}`} className={styles.piece} style={placedAt(wall)}>
              <WallFace />
            </span>
          ))}
          {blocks.map((block) => (
            <span key={`${block.x} ${block.y}`} className={styles.piece} style={placedAt(block)}>
              <BlockFace color={block.color} />
            </span>
          ))}
        </div>
        {children}
      </div>
    </div>
  );
}

export function BoardPicture({ layout, className }: { layout: Layout; className?: string }): ReactNode {
  const { grid, walls, blocks } = layout;
  return (
    <BoardFrame grid={grid} walls={walls} blocks={blocks} className={classNames(styles.picture, className)} />
  );
}
