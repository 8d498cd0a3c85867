import { type Theme, THEMES } from '@parlor/card-rules';
import { type CSSProperties, type ReactNode, useState } from 'react';
import { THEME_LOOKS } from '../card/theme-icon';
import { classNames } from '../class-names';
import { capitalised } from '../wording';
import styles from './races.module.css';

interface Progress {
  readonly value: number;
  readonly goal: number;
  /** What the chosen card would add or take. */
  readonly change?: number;
}

const meter = (label: string, { value, goal }: Progress): object => ({
  role: 'meter',
  'aria-label': label,
  'aria-valuemin': 0,
  'aria-valuemax': goal,
  'aria-valuenow': Math.min(value, goal),
  'aria-valuetext': `${value} of ${goal}`,
});

const signed = (amount: number): string => (amount > 0 ? `+${amount}` : `−${-amount}`);

export function GrowthBar({ value, goal, change = 0 }: Progress): ReactNode {
  const [last, setLast] = useState({ value, step: 0 });
  if (last.value !== value) setLast({ value, step: value - last.value });
  const width = (amount: number): CSSProperties => ({ width: `${Math.min(100, (100 * amount) / goal)}%` });
  return (
    <div className={styles.growth} {...meter('Growth', { value, goal })}>
      <span className={styles.track}>
        <span className={styles.promised} style={width(value + Math.max(0, change))} />
        <span className={styles.filled} style={width(value + Math.min(0, change))} />
      </span>
      <span className={styles.figure}>
        <b>{value}</b>/{goal}
        {last.step !== 0 && (
          <i key={value} className={last.step > 0 ? styles.gain : styles.loss}>
            {signed(last.step)}
          </i>
        )}
      </span>
    </div>
  );
}

/** Gems for wisdom, or pips for combos. */
export function Pips({ kind, value, goal, change = 0 }: Progress & { kind: 'wisdom' | 'combos' }): ReactNode {
  const [low, high] = change < 0 ? [value + change, value] : [value, value + change];
  return (
    <span className={styles[kind]} {...meter(capitalised(kind), { value, goal })}>
      {Array.from({ length: goal }, (_, index) => (
        <i
          key={index}
          className={classNames(index < low && styles.lit, index >= low && index < high && styles.changing)}
        />
      ))}
    </span>
  );
}

export function ThemeRing({
  played,
  coming = [],
}: {
  played: readonly Theme[];
  coming?: readonly Theme[];
}): ReactNode {
  return (
    <span className={styles.ring} {...meter('Themes', { value: played.length, goal: THEMES.length })}>
      {THEMES.map((theme, index) => {
        const { icon: Icon, colour } = THEME_LOOKS[theme];
        return (
          <i
            key={theme}
            title={capitalised(theme)}
            className={classNames(
              played.includes(theme) && styles.lit,
              coming.includes(theme) && styles.changing,
            )}
            style={{ '--theme': colour, '--angle': `${index / THEMES.length}turn` } as CSSProperties}
          >
            <Icon strokeWidth={2.4} aria-hidden />
          </i>
        );
      })}
      <span className={styles.count}>
        <span>
          <b>{played.length}</b>/{THEMES.length}
        </span>
        <small>themes</small>
      </span>
    </span>
  );
}
