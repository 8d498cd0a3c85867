import { getPlayersReport, REPORT_PERIODS } from '@parlor/contracts';
import { capitalised } from '@parlor/ui';
import type { ReactNode } from 'react';
import { amount, amountOf, percent } from '../figures/format';
import { Stat, Stats } from '../figures/stats';
import { Choice } from '../filters/controls';
import { useFilters } from '../filters/use-filters';
import { meaning } from '../reports/meaning';
import { ReportPage } from '../reports/report-page';
import { Activity, Cohorts, Funnel, Ratings, RETURNS } from './player-figures';

const sampleOf = (players: number): string =>
  players > 0 ? `of ${amountOf(players, 'player')}` : 'needs an earlier first day';

export default function PlayersPage(): ReactNode {
  const period = useFilters().choice('period', REPORT_PERIODS);
  return (
    <ReportPage
      title="Players"
      subtitle="Who comes, who stays, and how far they get."
      endpoint={getPlayersReport}
      input={{ period }}
      filters={() => (
        <Choice
          name="period"
          label="Count by"
          value={period}
          options={REPORT_PERIODS.map((one) => [one, capitalised(one)])}
        />
      )}
    >
      {(report) => (
        <>
          <Stats>
            <Stat
              label="Joined"
              value={amount(report.retention.players)}
              note="in the range"
              means={meaning('newPlayers')}
            />
            {RETURNS.map(([field, name]) => (
              <Stat
                key={field}
                label={`Back on ${name.toLowerCase()}`}
                value={percent(report.retention[field].rate)}
                note={sampleOf(report.retention[field].of)}
                means={meaning('retention', 'activePlayers')}
              />
            ))}
          </Stats>
          <Activity {...report} />
          <Funnel {...report} />
          <Ratings {...report} />
          <Cohorts {...report} />
        </>
      )}
    </ReportPage>
  );
}
