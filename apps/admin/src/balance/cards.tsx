import { RARITIES, THEMES } from '@parlor/card-rules';
import { capitalised, CardSheet, ThemeIcon } from '@parlor/ui';
import { type ReactNode, useState } from 'react';
import { Scatter } from '../charts/chart';
import { column, rateColumn } from '../figures/columns';
import { Figure } from '../figures/figure';
import { amountOf, interval, percent } from '../figures/format';
import { RowButton } from '../figures/row-button';
import { Choice, FilterBar } from '../filters/controls';
import { useFilters } from '../filters/use-filters';
import { meaning } from '../reports/meaning';
import { type BookCard, useCatalogue } from '../server/cards';
import { NO_BATTLES } from './battle-figures';
import type { BalanceReport } from './flags';

type CardRow = BalanceReport['cards'][number];

const anyOf = (values: readonly string[]): [string, string][] => [
  ['', 'Any'],
  ...values.map((value): [string, string] => [value, capitalised(value)]),
];

const outliersFirst = (a: CardRow, b: CardRow): number =>
  Number(b.outlier !== null) - Number(a.outlier !== null) || b.playRate.count - a.playRate.count;

function CardCloud({ cards, baseline }: { cards: readonly CardRow[]; baseline: number | null }): ReactNode {
  const dots = cards
    .filter(({ winRate }) => winRate.of > 0)
    .map(({ title, playRate, winRate, outlier }) => ({
      name: title,
      x: playRate.rate ?? 0,
      y: winRate.rate ?? 0,
      outlier,
      notes: [
        `Played by ${percent(playRate.rate)} of sides`,
        `Won ${percent(winRate.rate)} (${interval(winRate)}) of ${amountOf(winRate.of, 'battle')}`,
      ],
    }));
  if (dots.length === 0) return null;
  return (
    <Scatter
      label="Each card’s win rate against its play rate. The table below has the numbers."
      xTitle="Play rate"
      yTitle="Win rate"
      expectedY={baseline}
      groups={[
        {
          name: 'Within chance',
          colour: 'var(--series-1)',
          shape: 'circle',
          dots: dots.filter((dot) => !dot.outlier),
        },
        {
          name: 'Outlier',
          colour: 'var(--danger)',
          shape: 'diamond',
          dots: dots.filter((dot) => dot.outlier),
        },
      ]}
    />
  );
}

export function Cards({ cards, cardBaseline, battles }: BalanceReport): ReactNode {
  const catalogue = useCatalogue();
  const [opened, open] = useState<BookCard>();
  const filters = useFilters();
  const theme = filters.choice('theme', ['', ...THEMES]);
  const rarity = filters.choice('rarity', ['', ...RARITIES]);
  const only = filters.choice('only', ['', 'outliers']);
  const rows = cards
    .filter(
      (card) =>
        (!theme || card.theme === theme) && (!rarity || card.rarity === rarity) && (!only || card.outlier),
    )
    .toSorted(outliersFirst);
  const name = column<CardRow>(
    'Card',
    (card) => card.title,
    (card) => (
      <RowButton onClick={() => open(catalogue.get(card.cardId))}>
        <ThemeIcon theme={card.theme} size={20} /> {card.title}
      </RowButton>
    ),
  );
  return (
    <Figure<CardRow>
      title="Cards"
      summary={`The violet line marks ${percent(cardBaseline)}, the win rate of all cards together.`}
      means={meaning('playRate', 'winRate', 'interval', 'outlier')}
      rows={rows}
      isEmpty={battles === 0}
      empty={battles === 0 ? NO_BATTLES : 'No card fits these filters.'}
      sortable
      firstRows={12}
      above={
        battles > 0 && (
          <>
            <FilterBar>
              <Choice name="theme" label="Theme" value={theme} options={anyOf(THEMES)} />
              <Choice name="rarity" label="Rarity" value={rarity} options={anyOf(RARITIES)} />
              <Choice
                name="only"
                label="Show"
                value={only}
                options={[
                  ['', 'All cards'],
                  ['outliers', 'Outliers'],
                ]}
              />
            </FilterBar>
            <CardCloud cards={rows} baseline={cardBaseline} />
          </>
        )
      }
      columns={[
        {
          ...name,
          exported: [name, column('Id', (card) => card.cardId), column('Theme', (card) => card.theme)],
        },
        rateColumn('Win rate', (card) => card.winRate, {
          expected: () => cardBaseline,
          outlier: (card) => card.outlier,
        }),
        rateColumn('Play rate', (card) => card.playRate),
        column('Rarity', (card) => capitalised(card.rarity)),
      ]}
    >
      {opened && <CardSheet card={opened} onClose={() => open(undefined)} />}
    </Figure>
  );
}
