import type { FigureName } from '@parlor/contracts';
import { Dialog } from '@parlor/ui';
import type { ReactNode } from 'react';
import { Chart } from '../charts/chart';
import { column, numberColumn, rateColumn } from '../figures/columns';
import { Figure, Figures } from '../figures/figure';
import { amountOf, percent, total } from '../figures/format';
import { RowButton } from '../figures/row-button';
import { useFilters } from '../filters/use-filters';
import { meaning } from '../reports/meaning';
import { GameLink } from '../shell/game-link';
import { type Level, NOBODY_TRIED, placeOf } from './level';

type Band = Level['overPar'][number];

const bandName = ({ from, to }: Band): string =>
  to === null ? `${from}+` : from === to ? `${from}` : `${from} to ${to}`;

interface SpreadProps {
  readonly title: string;
  readonly figure: FigureName;
  readonly of: string;
  readonly by: string;
  readonly bands: readonly Band[];
}

function Spread({ title, figure, of, by, bands }: SpreadProps): ReactNode {
  return (
    <Figure<Band>
      title={title}
      means={meaning(figure)}
      rows={bands}
      isEmpty={total(bands, (band) => band.count) === 0}
      empty="None so far."
      columns={[column(by, bandName), numberColumn(of, (band) => band.count)]}
      chart={
        <Chart
          label={title}
          rows={bands}
          x={bandName}
          xTitle={by}
          series={[{ name: of, as: 'bar', value: (band) => band.count }]}
        />
      }
    />
  );
}

function LevelSheet({ level, onClose }: { level: Level; onClose: () => void }): ReactNode {
  const { stars, hinted, par, players } = level;
  const starBands = [stars.one, stars.two, stars.three].map((count, index) => ({
    from: index + 1,
    to: index + 1,
    count,
  }));
  const play = <GameLink to={`/puzzles/levels/${level.levelId}`}>Play it</GameLink>;
  return (
    <Dialog wide title={`${placeOf(level)} ${level.title}`} onClose={onClose} actions={play}>
      <Figures>
        <p>
          Par is {par}.{' '}
          {players > 0 &&
            `Of ${amountOf(players, 'player')}, ${percent(level.clears.rate, 0)} cleared it and ${percent(hinted.rate, 0)} took a hint.`}
        </p>
        <Spread
          title="When players quit"
          figure="quits"
          of="Quits"
          by="Moves made"
          bands={level.quitsByMoves}
        />
        <Spread
          title="Best clears against par"
          figure="overPar"
          of="Players"
          by="Moves over par"
          bands={level.overPar}
        />
        <Spread title="Stars earned" figure="stars" of="Players" by="Stars" bands={starBands} />
      </Figures>
    </Dialog>
  );
}

export function LevelTable({ levels }: { levels: readonly Level[] }): ReactNode {
  const filters = useFilters();
  const opened = levels.find(({ levelId }) => levelId === filters.text('level'));
  const name = column<Level>(
    'Level',
    (level) => `${placeOf(level)} ${level.title}`,
    (level) => (
      <RowButton onClick={() => filters.set({ level: level.levelId })}>
        {placeOf(level)} {level.title}
      </RowButton>
    ),
  );
  const stars = numberColumn<Level>('Mean stars', (level) => level.stars.mean);
  const starCounts = (['one', 'two', 'three'] as const).map((count) =>
    column<Level>(`Players with ${count}`, (level) => level.stars[count]),
  );
  return (
    <Figure<Level>
      title="Levels"
      summary="A level’s name opens its stars, its moves and the moments at which players quit."
      means={meaning(
        'levelPlayers',
        'starts',
        'clears',
        'stars',
        'overPar',
        'hints',
        'quits',
        'gaveUp',
        'interval',
      )}
      rows={levels}
      rowKey={(level) => level.levelId}
      isEmpty={levels.every(({ players }) => players === 0)}
      empty={NOBODY_TRIED}
      sortable
      firstRows={15}
      columns={[
        name,
        rateColumn('Cleared', (level) => level.clears),
        numberColumn('Starts', (level) => level.starts),
        { ...stars, exported: [stars, ...starCounts] },
        numberColumn('Mean moves', (level) => level.meanMoves),
        numberColumn('Par', (level) => level.par),
        numberColumn('Hints', (level) => level.hints),
        numberColumn('Quits', (level) => level.quits),
        numberColumn('Gave up here', (level) => level.gaveUp.count),
      ]}
    >
      {opened && <LevelSheet level={opened} onClose={() => filters.set({ level: null })} />}
    </Figure>
  );
}
