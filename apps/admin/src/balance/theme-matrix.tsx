import { THEMES } from '@parlor/card-rules';
import { capitalised, ThemeIcon, ThemeTag } from '@parlor/ui';
import type { ReactNode } from 'react';
import { column, rateColumn } from '../figures/columns';
import { Figure } from '../figures/figure';
import { amount, interval, percent } from '../figures/format';
import { type HeatCell, HeatTable } from '../figures/heat-table';
import { meaning } from '../reports/meaning';
import { NO_BATTLES } from './battle-figures';
import type { BalanceReport } from './flags';

type Matchup = BalanceReport['themes'][number];

const EVEN = 0.5;
const FULL_HEAT_LEAD = 0.15;

/** Tinted only by the lead that its interval is sure of, so that one lucky battle does not glow. */
function cellOf(matchup: Matchup | undefined): HeatCell | null {
  if (!matchup || matchup.wins.of === 0) return null;
  const { theme, against, wins, outlier } = matchup;
  const sureLead = Math.max(0, (wins.low ?? 0) - EVEN) + Math.min(0, (wins.high ?? 1) - EVEN);
  const flag = outlier ? `. Too ${outlier}` : '';
  return {
    text: (
      <>
        {percent(wins.rate, 0)}
        <small> /{amount(wins.of)}</small>
      </>
    ),
    detail: `${capitalised(theme)} won ${amount(wins.count)} of ${amount(wins.of)} against ${capitalised(against)}: ${percent(wins.rate)} (${interval(wins)})${flag}`,
    heat: sureLead / FULL_HEAT_LEAD,
    flagged: outlier !== null,
  };
}

export function ThemeMatrix({ themes }: BalanceReport): ReactNode {
  const rows = THEMES.map((theme) => ({
    heading: <ThemeTag theme={theme} />,
    cells: THEMES.map((against) =>
      cellOf(themes.find((one) => one.theme === theme && one.against === against)),
    ),
  }));
  return (
    <Figure<Matchup>
      title="Matrix of themes"
      summary="How often the row’s theme beat the column’s, and in how many battles. Gold is surely ahead, violet surely behind, and an outline marks an outlier."
      means={meaning('themes', 'interval', 'outlier')}
      rows={themes.filter(({ wins }) => wins.of > 0)}
      empty={NO_BATTLES}
      firstRows={12}
      columns={[
        column('Theme', (row) => capitalised(row.theme)),
        column('Against', (row) => capitalised(row.against)),
        rateColumn('Wins', (row) => row.wins, { expected: () => EVEN, outlier: (row) => row.outlier }),
      ]}
      chart={
        <HeatTable
          label="Matrix of themes"
          corner="Theme, against"
          headings={THEMES.map((theme) => (
            <ThemeIcon key={theme} theme={theme} size={24} />
          ))}
          rows={rows}
        />
      }
    />
  );
}
