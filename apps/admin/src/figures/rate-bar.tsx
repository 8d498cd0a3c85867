import type { Outlier, Proportion } from '@parlor/contracts';
import { Badge, classNames } from '@parlor/ui';
import { ArrowDown, ArrowUp } from 'lucide-react';
import type { ReactNode } from 'react';
import { amount, interval, NONE, percent } from './format';
import styles from './rate-bar.module.css';

export function OutlierFlag({ outlier }: { outlier: Outlier | undefined }): ReactNode {
  if (!outlier) return null;
  const Arrow = outlier === 'high' ? ArrowUp : ArrowDown;
  return (
    <Badge tone="danger">
      <Arrow size={12} aria-hidden /> Too {outlier}
    </Badge>
  );
}

interface RateBarProps {
  readonly share: Proportion;
  /** Marked by an upright line. */
  readonly expected?: number | null;
  readonly outlier?: Outlier;
}

/** A rate as a bar, with a whisker for its interval. The words say all that the picture does. */
export function RateBar({ share, expected, outlier }: RateBarProps): ReactNode {
  const { count, of, rate, low, high } = share;
  if (rate === null || low === null || high === null) return NONE;
  return (
    <span className={classNames(styles.rate, outlier && styles.flagged)}>
      <span className={styles.words}>
        <b>{percent(rate)}</b> <OutlierFlag outlier={outlier} />{' '}
        <small>
          {interval(share)} · {amount(count)} of {amount(of)}
        </small>
      </span>
      <span className={styles.track} aria-hidden>
        <i className={styles.filled} style={{ width: percent(rate) }} />
        <i className={styles.whisker} style={{ left: percent(low), width: percent(high - low) }} />
        {typeof expected === 'number' && (
          <i className={styles.expected} style={{ left: percent(expected) }} />
        )}
      </span>
    </span>
  );
}
