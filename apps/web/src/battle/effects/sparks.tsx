import type { CSSProperties, ReactNode } from 'react';
import styles from './sparks.module.css';

interface SparksProps {
  readonly colour: string;
  readonly count: number;
  /** How far the furthest flies, in pixels. */
  readonly reach: number;
  readonly delayMs?: number;
}

/** The golden angle spreads any number of them evenly. */
const ANGLE = 137.5;

/** One burst from the centre of the nearest positioned box. With reduced motion nothing shows. */
export function Sparks({ colour, count, reach, delayMs = 0 }: SparksProps): ReactNode {
  return (
    <span className={styles.sparks} style={{ color: colour }} aria-hidden>
      {Array.from({ length: count }, (_, index) => (
        <i
          key={index}
          style={
            {
              '--reach': `${reach * Math.sqrt((index + 4) / (count + 3))}px`,
              rotate: `${index * ANGLE}deg`,
              animationDelay: `${delayMs}ms`,
              animationDuration: `${600 + reach * 4}ms`,
            } as CSSProperties
          }
        />
      ))}
    </span>
  );
}
