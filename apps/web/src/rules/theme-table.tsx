import { comboName, counters, type Ruleset, synergiesOf, THEMES } from '@parlor/card-rules';
import { ThemeTag } from '@parlor/ui';
import type { ReactNode } from 'react';
import { BONUSES } from '../battle/board/bonuses';
import styles from './rules.module.css';

/** Each theme, with the themes that earn it a bonus. */
export function ThemeTable({ ruleset }: { ruleset: Ruleset }): ReactNode {
  return (
    <ul className={styles.themes}>
      {THEMES.map((theme) => {
        const partners = [
          [BONUSES.synergy, synergiesOf(theme, ruleset)],
          [BONUSES.combo, THEMES.filter((other) => comboName(theme, other, ruleset))],
          [BONUSES.counter, THEMES.filter((other) => counters(theme, other, ruleset))],
        ] as const;
        return (
          <li key={theme}>
            <h3>
              <ThemeTag theme={theme} />
            </h3>
            <dl>
              {partners
                .filter(([, themes]) => themes.length > 0)
                .map(([{ name, colour }, themes]) => (
                  <div key={name}>
                    <dt style={{ color: colour }}>{name}</dt>
                    <dd>
                      {themes.map((other) => (
                        <ThemeTag key={other} theme={other} />
                      ))}
                    </dd>
                  </div>
                ))}
            </dl>
          </li>
        );
      })}
    </ul>
  );
}
