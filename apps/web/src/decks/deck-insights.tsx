import { deckStatistics } from '@parlor/card-decks';
import { type CardStats, THEMES } from '@parlor/card-rules';
import { capitalised, counted, RARITY_COLOURS, THEME_LOOKS, ThemeIcon, ThemeTag } from '@parlor/ui';
import type { CSSProperties, ReactNode } from 'react';
import styles from './deck-insights.module.css';

const shareStyle = (share: number, colour?: string): CSSProperties =>
  ({ '--share': share, '--colour': colour }) as CSSProperties;

/** `cards` holds one entry for each copy. */
export function DeckInsights({ cards }: { cards: readonly CardStats[] }): ReactNode {
  const { themes, rarities, costCurve, missingThemes, averageCost, averagePower } = deckStatistics(cards);
  if (cards.length === 0) return <p className={styles.remark}>Add a card to see how the deck is shaped.</p>;
  const tallest = Math.max(...costCurve.map((bar) => bar.cards));
  const present = rarities.filter((share) => share.cards > 0);
  const figures = {
    'Average cost': averageCost.toFixed(1),
    'Average power': averagePower.toFixed(1),
    Themes: `${THEMES.length - missingThemes.length}/${THEMES.length}`,
  };
  return (
    <div className={styles.insights}>
      <dl className={styles.figures}>
        {Object.entries(figures).map(([label, value]) => (
          <div key={label}>
            <dt>{label}</dt>
            <dd>{value}</dd>
          </div>
        ))}
      </dl>
      <section>
        <h3>Cost curve</h3>
        <div className={styles.curve}>
          {costCurve.map(({ cost, cards }) => (
            <div key={cost} role="img" aria-label={`Cost ${cost}: ${counted(cards, 'card')}`}>
              {cards > 0 && cards}
              <i style={shareStyle(cards / tallest)} />
              <b>{cost}</b>
            </div>
          ))}
        </div>
      </section>
      <section>
        <h3>Primary themes</h3>
        <ul className={styles.themes}>
          {themes.map(({ theme, cards }) => (
            <li key={theme}>
              <ThemeTag theme={theme} />
              <i style={shareStyle(cards / (themes[0]?.cards ?? 1), THEME_LOOKS[theme].colour)} />
              {cards}
            </li>
          ))}
        </ul>
        <p className={styles.remark}>
          {missingThemes.length === 0
            ? 'Every theme appears, so it can win by Wisdom.'
            : 'A win by Wisdom also needs'}
          {missingThemes.map((theme) => (
            <ThemeIcon key={theme} theme={theme} size={20} />
          ))}
        </p>
      </section>
      <section>
        <h3>Rarities</h3>
        <div className={styles.stack} aria-hidden>
          {present.map(({ rarity, cards }) => (
            <i key={rarity} style={shareStyle(cards, RARITY_COLOURS[rarity])} />
          ))}
        </div>
        <ul className={styles.legend}>
          {present.map(({ rarity, cards }) => (
            <li key={rarity} style={shareStyle(cards, RARITY_COLOURS[rarity])}>
              {capitalised(rarity)} {cards}
            </li>
          ))}
        </ul>
      </section>
    </div>
  );
}
