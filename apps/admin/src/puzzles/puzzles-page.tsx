import { getPuzzlesReport } from '@parlor/contracts';
import { type ReactNode } from 'react';
import { Chart } from '../charts/chart';
import { column, numberColumn, rateColumn } from '../figures/columns';
import { Figure } from '../figures/figure';
import { amount, amountOf, NONE, percent, total } from '../figures/format';
import { Stat, Stats } from '../figures/stats';
import { Choice } from '../filters/controls';
import { useFilters } from '../filters/use-filters';
import { meaning } from '../reports/meaning';
import { ReportPage } from '../reports/report-page';
import { type Level, NOBODY_TRIED, placeOf } from './level';
import { LevelTable } from './level-table';

function Totals({ levels }: { levels: readonly Level[] }): ReactNode {
  const [tries, clears] = [
    total(levels, (level) => level.players),
    total(levels, (level) => level.clears.count),
  ];
  const worst = levels
    .toSorted((a, b) => b.gaveUp.count - a.gaveUp.count)
    .find(({ gaveUp }) => gaveUp.count > 0);
  return (
    <Stats>
      <Stat
        label="Starts"
        value={amount(total(levels, (level) => level.starts))}
        means={meaning('starts', 'levelPlayers')}
      />
      <Stat
        label="Clears"
        value={amount(clears)}
        note={tries > 0 && `${percent(clears / tries)} of the levels tried`}
        means={meaning('clears')}
      />
      <Stat label="Hints" value={amount(total(levels, (level) => level.hints))} means={meaning('hints')} />
      <Stat
        label="Most gave up at"
        value={worst ? placeOf(worst) : NONE}
        note={worst && `${worst.title}: ${amountOf(worst.gaveUp.count, 'player')}`}
        means={meaning('gaveUp')}
      />
    </Stats>
  );
}

function Progress({ levels }: { levels: readonly Level[] }): ReactNode {
  const shared = {
    rows: levels,
    isEmpty: levels.every(({ players }) => players === 0),
    empty: NOBODY_TRIED,
    firstRows: 10,
  };
  const name = column<Level>('Level', (level) => `${placeOf(level)} ${level.title}`);
  return (
    <>
      <Figure<Level>
        {...shared}
        title="Where players give up"
        summary="Everyone who tried each level, by what came of it."
        means={meaning('levelPlayers', 'clears', 'gaveUp')}
        columns={[
          name,
          rateColumn('Cleared', (level) => level.clears),
          rateColumn('Gave up here', (level) => level.gaveUp),
        ]}
        chart={
          <Chart
            stacked
            label="Players who cleared each level, moved on from it or gave up at it"
            rows={levels}
            x={placeOf}
            xTitle="World and level"
            series={[
              { name: 'Cleared', as: 'bar', value: ({ clears }) => clears.count },
              {
                name: 'Moved on',
                as: 'bar',
                value: ({ players, clears, gaveUp }) => players - clears.count - gaveUp.count,
              },
              {
                name: 'Gave up here',
                as: 'bar',
                colour: 'var(--danger)',
                value: ({ gaveUp }) => gaveUp.count,
              },
            ]}
          />
        }
      />
      <Figure<Level>
        {...shared}
        title="Moves against par"
        means={meaning('overPar')}
        columns={[
          name,
          numberColumn('Par', (level) => level.par),
          numberColumn('Mean moves', (level) => level.meanMoves),
        ]}
        chart={
          <Chart
            label="The mean moves of each level’s best clears, beside its par"
            rows={levels}
            x={placeOf}
            xTitle="World and level"
            series={[
              { name: 'Mean moves', as: 'bar', value: (level) => level.meanMoves },
              { name: 'Par', as: 'line', value: (level) => level.par },
            ]}
          />
        }
      />
    </>
  );
}

const worldsOf = (levels: readonly Level[]): number[] => [...new Set(levels.map(({ world }) => world))];

export default function PuzzlesPage(): ReactNode {
  const filters = useFilters();
  const worldIn = (levels: readonly Level[]): number | '' =>
    filters.choice<number | ''>('world', ['', ...worldsOf(levels)]);
  return (
    <ReportPage
      title="Puzzles"
      subtitle="Which levels are too hard, and where players stop."
      endpoint={getPuzzlesReport}
      input={{}}
      filters={(_scope, report) => (
        <Choice
          name="world"
          label="World"
          value={worldIn(report?.levels ?? [])}
          options={[
            ['', 'All worlds'],
            ...worldsOf(report?.levels ?? []).map((world) => [world, `World ${world}`] as const),
          ]}
        />
      )}
    >
      {(report) => {
        const world = worldIn(report.levels);
        const levels = report.levels.filter((level) => !world || level.world === world);
        return (
          <>
            <Totals levels={levels} />
            <Progress levels={levels} />
            <LevelTable levels={levels} />
          </>
        );
      }}
    </ReportPage>
  );
}
