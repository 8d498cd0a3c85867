import { BALANCE_MODES, getBalanceReport } from '@parlor/contracts';
import type { ReactNode } from 'react';
import { MODE_NAMES } from '../battles/modes';
import { amount, amountOf, interval, percent } from '../figures/format';
import { OutlierFlag } from '../figures/rate-bar';
import { Stat, Stats } from '../figures/stats';
import { Choice } from '../filters/controls';
import { useFilters } from '../filters/use-filters';
import { meaning } from '../reports/meaning';
import { ReportPage } from '../reports/report-page';
import { AgainstAi, BattleLength, Drops, Endings } from './battle-figures';
import { Cards } from './cards';
import { Fairness } from './fairness';
import type { BalanceReport } from './flags';
import { ThemeMatrix } from './theme-matrix';

function Totals({ battles, firstSeat: { wins, outlier }, length, packsOpened }: BalanceReport): ReactNode {
  return (
    <Stats>
      <Stat label="Battles" value={amount(battles)} note="finished in the range" means={meaning('battles')} />
      <Stat
        label="First seat wins"
        value={percent(wins.rate)}
        note={
          wins.of > 0 && (
            <>
              {interval(wins)}, of {amountOf(wins.of, 'battle')} <OutlierFlag outlier={outlier} />
            </>
          )
        }
        means={meaning('firstSeat', 'interval', 'outlier')}
      />
      <Stat
        label="Median rounds"
        value={amount(length.medianRounds)}
        note={battles > 0 && `${amount(length.meanRounds)} on average`}
        means={meaning('length')}
      />
      <Stat label="Packs opened" value={amount(packsOpened)} note="in the range" means={meaning('drops')} />
    </Stats>
  );
}

export default function BalancePage(): ReactNode {
  const filters = useFilters();
  const mode = filters.choice('mode', BALANCE_MODES);
  const catalogVersion = /^[1-9]\d{0,3}$/.test(filters.text('catalogue'))
    ? Number(filters.text('catalogue'))
    : undefined;
  return (
    <ReportPage
      title="Balance"
      subtitle="Whether a seat, a theme or a card wins more than it should."
      endpoint={getBalanceReport}
      input={{ mode, catalogVersion }}
      filters={({ catalogVersions }, report) => {
        const shown = catalogVersion ?? report?.catalogVersion ?? catalogVersions.at(-1) ?? 1;
        const versions = [...new Set([...catalogVersions, shown])];
        return (
          <>
            <Choice
              name="mode"
              label="Mode"
              value={mode}
              options={BALANCE_MODES.map((one) => [one, MODE_NAMES[one]])}
            />
            <Choice
              name="catalogue"
              label="Catalogue"
              value={shown}
              options={versions.map((one) => [one, `Version ${one}`])}
            />
          </>
        );
      }}
    >
      {(report) => (
        <>
          <Totals {...report} />
          <Fairness report={report} when="in this range" shownFindings={8} />
          <Endings {...report} />
          <BattleLength {...report} />
          <AgainstAi {...report} />
          <Drops {...report} />
          <ThemeMatrix {...report} />
          <Cards {...report} />
        </>
      )}
    </ReportPage>
  );
}
