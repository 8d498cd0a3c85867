import { type Color, COLOR_TABLE } from '@parlor/puzzle-rules';
import { classNames } from '@parlor/ui';
import type { CSSProperties, ReactNode } from 'react';
import styles from './board.module.css';

/** Each colour has a shape too, on a 24×24 grid. */
const GLYPHS: Readonly<Record<Color, string>> = {
  red: 'M12 2 21 12 12 22 3 12Z',
  blue: 'M12 3.5a8.5 8.5 0 1 0 0 17 8.5 8.5 0 0 0 0-17Z',
  yellow: 'M12 3 21.5 19.5h-19Z',
  purple: 'm12 2 2.9 6.6 7.1.7-5.4 4.8 1.6 7-6.2-3.7-6.2 3.7 1.6-7L2 9.3l7.1-.7Z',
  orange: 'M9 3h6v6h6v6h-6v6H9v-6H3V9h6Z',
  green: 'M20 4C9 4 4 9 4 20 15 20 20 15 20 4Z',
};

export function BlockFace({ color, className }: { color: Color; className?: string }): ReactNode {
  const { hex, madeFrom } = COLOR_TABLE[color];
  return (
    <span
      className={classNames(styles.face, madeFrom.length > 0 && styles.secondary, className)}
      style={{ '--block': hex } as CSSProperties}
      data-color={color}
    >
      <svg viewBox="0 0 24 24" aria-hidden>
        <path d={GLYPHS[color]} />
      </svg>
    </span>
  );
}

export const WallFace = (): ReactNode => <span className={styles.wall} />;
