import {
  DEFAULT_REPORT_DAYS,
  FIGURE_DEFINITIONS,
  getBalanceReport,
  getOverview,
  getQueuePause,
} from '@parlor/contracts';
import { ButtonLink, errorMessage, PageHeader } from '@parlor/ui';
import { Pause, Scale, Server } from 'lucide-react';
import type { ReactNode } from 'react';
import { Link, useNavigate } from 'react-router';
import { PLAYER_SEARCH } from '../accounts/player-link';
import { Fairness } from '../balance/fairness';
import { column, numberColumn } from '../figures/columns';
import { Figure, Figures, Section } from '../figures/figure';
import { moment } from '../figures/format';
import { Verdict } from '../figures/verdict';
import { SearchForm } from '../filters/controls';
import { meaning } from '../reports/meaning';
import { Answer } from '../server/answer';
import { useRead } from '../server/reading';
import { Notice } from '../shell/notice';
import { HealthVerdict } from '../system/health-verdict';
import { LiveCharts, LiveStats, Queues } from './live-figures';
import styles from './live-page.module.css';
import { useLiveHistory } from './use-live-history';

const SLOWLY = { refetchInterval: 30_000 };
const TOTALS = ['players', 'battlesFinished', 'puzzlesSolved'] as const;

function RecentFairness(): ReactNode {
  const { data, error } = useRead(getBalanceReport, {}, SLOWLY);
  if (error)
    return <Verdict question="Is it fair?" tone="unknown" answer="No answer" basis={errorMessage(error)} />;
  if (!data) return <Verdict question="Is it fair?" tone="unknown" answer="Counting…" />;
  return (
    <Fairness report={data} when={`in the last ${DEFAULT_REPORT_DAYS} days`} shownFindings={1}>
      <ButtonLink to="/balance" icon={Scale}>
        See the balance
      </ButtonLink>
    </Fairness>
  );
}

function Totals(): ReactNode {
  return (
    <Answer query={useRead(getOverview, {}, SLOWLY)}>
      {(overview) => (
        <Figure<(typeof TOTALS)[number]>
          half
          title="Since the start"
          means={meaning(...TOTALS)}
          rows={TOTALS}
          empty="Nothing yet."
          columns={[
            column('Figure', (name) => FIGURE_DEFINITIONS[name].title),
            numberColumn('Total', (name) => overview[name]),
          ]}
        />
      )}
    </Answer>
  );
}

export default function LivePage(): ReactNode {
  const navigate = useNavigate();
  const pause = useRead(getQueuePause, {}, SLOWLY).data?.pause;
  return (
    <>
      <PageHeader title="Live" subtitle="What is going on now. It updates by itself." />
      <Figures>
        {pause && (
          <Notice icon={Pause}>
            <Link to="/notices">The queues are paused</Link>, since {moment(pause.since)} UTC.
          </Notice>
        )}
        <div className={styles.questions}>
          <HealthVerdict>
            <ButtonLink to="/system" icon={Server}>
              See the system
            </ButtonLink>
          </HealthVerdict>
          <RecentFairness />
          <Section
            title="What happened to a player?"
            summary="Their battles, their account’s history, and what admins did."
          >
            <SearchForm
              {...PLAYER_SEARCH}
              onSearch={(search) => void navigate(`/accounts?${new URLSearchParams({ search })}`)}
            />
          </Section>
        </div>
        <Answer query={useLiveHistory()}>
          {(history) => {
            const now = history.at(-1);
            return (
              now && (
                <>
                  <LiveStats now={now} />
                  <LiveCharts history={history} />
                  <Queues now={now} />
                </>
              )
            );
          }}
        </Answer>
        <Totals />
      </Figures>
    </>
  );
}
