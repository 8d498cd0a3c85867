import { capitalised } from '@parlor/ui';
import type { ReactNode } from 'react';
import { Chart } from '../charts/chart';
import { column, numberColumn } from '../figures/columns';
import { Figure } from '../figures/figure';
import { amount, amountOf, clockTime, duration, sheetTime, total } from '../figures/format';
import { Stat, Stats } from '../figures/stats';
import { KEPT_MINUTES, type Reading } from './use-live-history';

const ONLINE = {
  title: 'Players online',
  definition:
    'Players with an open socket on any gateway, each counted once. In the thousands, it is an estimate within about 3%.',
};
const BATTLES = {
  title: 'Battles under way',
  definition: 'Battles that have begun and not ended, in every mode.',
};
const MOVES = { title: 'Moves a second', definition: 'Over the last ten seconds, the AI’s moves included.' };
const QUEUES = {
  title: 'In the queues',
  definition: 'Players who are waiting for an opponent now, and how long they have waited so far.',
};

const waitingIn = ({ queues }: Reading): number | null => queues && total(queues, (queue) => queue.waiting);

export function LiveStats({ now }: { now: Reading }): ReactNode {
  const longest = Math.max(0, ...(now.queues ?? []).map((queue) => queue.longestWaitSeconds));
  return (
    <Stats>
      <Stat
        label={ONLINE.title}
        value={amount(now.playersOnline)}
        note={now.sockets !== null && `on ${amountOf(now.sockets, 'socket')}`}
        means={[ONLINE]}
      />
      <Stat label={BATTLES.title} value={amount(now.battles)} note="in every mode" means={[BATTLES]} />
      <Stat label={MOVES.title} value={amount(now.movesPerSecond)} note="over ten seconds" means={[MOVES]} />
      <Stat
        label={QUEUES.title}
        value={amount(waitingIn(now))}
        note={now.queues && `longest wait ${duration(longest)}`}
        means={[QUEUES]}
      />
    </Stats>
  );
}

export function LiveCharts({ history }: { history: readonly Reading[] }): ReactNode {
  const time = column<Reading>(
    'Time (UTC)',
    ({ at }) => sheetTime(at),
    ({ at }) => clockTime(at),
  );
  const shared = {
    half: true,
    summary: `While this page is open, up to ${KEPT_MINUTES} minutes back.`,
    rows: history.toReversed(),
    firstRows: 5,
    empty: 'No reading yet.',
  };
  const plotted = { rows: history, x: ({ at }: Reading) => clockTime(at) };
  return (
    <>
      <Figure<Reading>
        {...shared}
        title="Players and battles"
        means={[ONLINE, BATTLES, QUEUES]}
        columns={[
          time,
          numberColumn('Online', (row) => row.playersOnline),
          numberColumn('Battles', (row) => row.battles),
          numberColumn('Waiting', waitingIn),
        ]}
        chart={
          <Chart
            {...plotted}
            label="Players online, battles and waiting players over the last minutes"
            series={[
              { name: 'Online', as: 'area', value: (row) => row.playersOnline },
              { name: 'Battles', as: 'area', value: (row) => row.battles },
              { name: 'Waiting', as: 'line', value: waitingIn },
            ]}
          />
        }
      />
      <Figure<Reading>
        {...shared}
        title="Pace of play"
        means={[MOVES]}
        columns={[time, numberColumn(MOVES.title, (row) => row.movesPerSecond)]}
        chart={
          <Chart
            {...plotted}
            label="Moves a second over the last minutes"
            series={[{ name: MOVES.title, as: 'area', value: (row) => row.movesPerSecond }]}
          />
        }
      />
    </>
  );
}

export function Queues({ now }: { now: Reading }): ReactNode {
  return (
    <Figure<NonNullable<Reading['queues']>[number]>
      half
      title="Queues"
      means={[QUEUES]}
      rows={now.queues ?? []}
      empty="The matchmaking service does not answer."
      columns={[
        column('Queue', (queue) => capitalised(queue.mode)),
        numberColumn('Waiting', (queue) => queue.waiting),
        numberColumn('Median (s)', (queue) => Math.round(queue.medianWaitSeconds)),
        numberColumn('Longest (s)', (queue) => Math.round(queue.longestWaitSeconds)),
      ]}
    />
  );
}
