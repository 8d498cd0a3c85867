import { PUZZLE_RULESET } from '@parlor/puzzle-rules';
import { classNames } from '@parlor/ui';
import { Star } from 'lucide-react';
import type { ReactNode } from 'react';
import styles from './stars.module.css';

const { maxStars } = PUZZLE_RULESET;

export function Stars({ earned, large }: { earned: number; large?: boolean }): ReactNode {
  return (
    <span
      role="img"
      aria-label={`${earned} of ${maxStars} stars`}
      className={classNames(styles.stars, large && styles.large)}
    >
      {Array.from({ length: maxStars }, (_, index) => (
        <Star
          key={index}
          size={large ? 48 : 15}
          strokeWidth={1.6}
          className={index < earned ? styles.earned : undefined}
          aria-hidden
        />
      ))}
    </span>
  );
}
