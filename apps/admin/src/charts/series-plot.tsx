import type { ReactNode } from 'react';
import {
  Area,
  Bar,
  CartesianGrid,
  ComposedChart,
  Line,
  ResponsiveContainer,
  Tooltip,
  XAxis,
  YAxis,
} from 'recharts';
import { amount, percent } from '../figures/format';
import { AXIS, MARGIN, wholePercent, xTitled } from './axes';
import styles from './chart.module.css';

interface Point {
  readonly x: string;
  readonly values: readonly (number | null)[];
}

export interface SeriesProps {
  readonly points: readonly Point[];
  readonly series: readonly { name: string; as: 'bar' | 'area' | 'line'; colour: string }[];
  readonly xTitle?: string;
  readonly stacked?: boolean;
  /** The values run from 0 to 1. */
  readonly shares?: boolean;
}

export default function SeriesPlot({ points, series, xTitle, stacked, shares }: SeriesProps): ReactNode {
  const tip = (point: Point | undefined): ReactNode =>
    point && (
      <div className={styles.tip}>
        <b>{point.x}</b>
        {series.map(({ name }, index) => (
          <span key={name}>
            {name}: {(shares ? percent : amount)(point.values[index] ?? null)}
          </span>
        ))}
      </div>
    );

  return (
    <ResponsiveContainer>
      <ComposedChart data={[...points]} margin={MARGIN} accessibilityLayer={false}>
        <CartesianGrid stroke="var(--line)" vertical={false} />
        <XAxis dataKey="x" minTickGap={20} {...AXIS} {...xTitled(xTitle)} />
        <YAxis
          width={44}
          axisLine={false}
          allowDecimals={Boolean(shares)}
          tickFormatter={
            shares ? wholePercent : (value: number) => value.toLocaleString('en', { notation: 'compact' })
          }
          {...AXIS}
        />
        <Tooltip
          isAnimationActive={false}
          cursor={{ stroke: 'var(--line-strong)' }}
          content={({ payload }) => tip(payload[0]?.payload as Point | undefined)}
        />
        {series.map(({ name, as, colour }, index) => {
          const shared = { name, dataKey: `values[${index}]`, isAnimationActive: false };
          const stroke = { stroke: colour, strokeWidth: 2, dot: points.length === 1 };
          if (as === 'line') return <Line key={name} {...shared} {...stroke} strokeDasharray="5 3" />;
          if (as === 'area')
            return <Area key={name} {...shared} {...stroke} fill={colour} fillOpacity={0.14} />;
          const shape = stacked ? { stackId: 'all' } : { radius: 3 };
          return <Bar key={name} {...shared} {...shape} fill={colour} maxBarSize={48} />;
        })}
      </ComposedChart>
    </ResponsiveContainer>
  );
}
