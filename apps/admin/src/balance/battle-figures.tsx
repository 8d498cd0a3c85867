import { capitalised } from '@parlor/ui';
import type { ReactNode } from 'react';
import { Chart } from '../charts/chart';
import { column, numberColumn, rateColumn } from '../figures/columns';
import { Figure } from '../figures/figure';
import { percent, total } from '../figures/format';
import { meaning } from '../reports/meaning';
import type { BalanceReport } from './flags';

type RowOf<Table extends 'endings' | 'aiLevels' | 'drops'> = BalanceReport[Table][number];

export const NO_BATTLES = 'No such battle ended in this range.';

export function Endings({ endings, battles }: BalanceReport): ReactNode {
  return (
    <Figure<RowOf<'endings'>>
      half
      title="Ways to win"
      means={meaning('endings', 'interval')}
      rows={endings}
      isEmpty={battles === 0}
      empty={NO_BATTLES}
      columns={[
        column('Ending', (row) => capitalised(row.by)),
        rateColumn('Share of battles', (row) => row.share),
      ]}
    />
  );
}

export function BattleLength({ length: { rounds } }: BalanceReport): ReactNode {
  return (
    <Figure<BalanceReport['length']['rounds'][number]>
      half
      title="Battle length"
      means={meaning('length')}
      rows={rounds}
      empty={NO_BATTLES}
      columns={[column('Rounds', (row) => row.rounds), numberColumn('Battles', (row) => row.battles)]}
      chart={
        <Chart
          label="Battles by the round in which they ended"
          rows={rounds}
          x={(row) => String(row.rounds)}
          xTitle="Rounds"
          series={[{ name: 'Battles', as: 'bar', value: (row) => row.battles }]}
        />
      }
    />
  );
}

export function AgainstAi({ aiLevels }: BalanceReport): ReactNode {
  return (
    <Figure<RowOf<'aiLevels'>>
      half
      title="Results against the AI"
      summary="Each level should be harder to beat than the one before."
      means={meaning('aiLevels', 'interval')}
      rows={aiLevels}
      isEmpty={total(aiLevels, (row) => row.playerWins.of) === 0}
      empty="No battle against the AI fits these filters."
      columns={[
        column('Level', (row) => capitalised(row.level)),
        rateColumn('Player wins', (row) => row.playerWins),
        numberColumn('AI wins', (row) => row.aiWins),
        numberColumn('Draws', (row) => row.draws),
      ]}
    />
  );
}

export function Drops({ drops, packsOpened }: BalanceReport): ReactNode {
  return (
    <Figure<RowOf<'drops'>>
      half
      title="Drop rates"
      summary="The upright line marks the stated rate."
      means={meaning('drops', 'interval', 'outlier')}
      rows={drops}
      isEmpty={packsOpened === 0}
      empty="No pack was opened in this range."
      columns={[
        column('Rarity', (row) => capitalised(row.rarity)),
        rateColumn('Real', (row) => row.real, {
          expected: (row) => row.stated,
          outlier: (row) => row.outlier,
        }),
        numberColumn('Stated', (row) => row.stated, percent),
      ]}
    />
  );
}
