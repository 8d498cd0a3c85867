import { lazy, type ReactNode, Suspense } from 'react';
import styles from './chart.module.css';
import type { ScatterProps } from './scatter-plot';
import type { SeriesProps } from './series-plot';

const SeriesPlot = lazy(() => import('./series-plot'));
const ScatterPlot = lazy(() => import('./scatter-plot'));

interface FrameProps {
  /** For a reader who cannot see it. The figure's table has every number. */
  readonly label: string;
  readonly legend: readonly { readonly name: string; readonly colour: string }[];
  readonly children: ReactNode;
}

function Frame({ label, legend, children }: FrameProps): ReactNode {
  return (
    <div role="img" aria-label={label} className={styles.frame}>
      <div className={styles.plot}>
        <Suspense>{children}</Suspense>
      </div>
      {legend.length > 1 && (
        <ul className={styles.legend}>
          {legend.map(({ name, colour }) => (
            <li key={name}>
              <i style={{ background: colour }} /> {name}
            </li>
          ))}
        </ul>
      )}
    </div>
  );
}

interface Series<Row> {
  readonly name: string;
  readonly value: (row: Row) => number | null;
  readonly as: 'bar' | 'area' | 'line';
  readonly colour?: string;
}

interface ChartProps<Row> extends Pick<SeriesProps, 'xTitle' | 'stacked' | 'shares'> {
  readonly label: string;
  readonly rows: readonly Row[];
  readonly x: (row: Row) => string;
  readonly series: readonly Series<Row>[];
}

export function Chart<Row>({ label, rows, x, series, ...options }: ChartProps<Row>): ReactNode {
  const drawn = series.map(({ name, as, colour }, index) => ({
    name,
    as,
    colour: colour ?? `var(--series-${index + 1})`,
  }));
  const points = rows.map((row) => ({ x: x(row), values: series.map(({ value }) => value(row)) }));
  return (
    <Frame label={label} legend={drawn}>
      <SeriesPlot points={points} series={drawn} {...options} />
    </Frame>
  );
}

export function Scatter({ label, ...plot }: ScatterProps & { readonly label: string }): ReactNode {
  return (
    <Frame label={label} legend={plot.groups}>
      <ScatterPlot {...plot} />
    </Frame>
  );
}
