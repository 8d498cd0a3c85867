import type { ReactNode } from 'react';
import {
  CartesianGrid,
  ReferenceLine,
  ResponsiveContainer,
  Scatter,
  ScatterChart,
  Tooltip,
  XAxis,
  YAxis,
  ZAxis,
} from 'recharts';
import { AXIS, MARGIN, wholePercent, xTitled, yTitled } from './axes';
import styles from './chart.module.css';

interface Dot {
  readonly name: string;
  readonly x: number;
  readonly y: number;
  readonly notes: readonly string[];
}

/** Both axes are shares. */
export interface ScatterProps {
  readonly groups: readonly { name: string; colour: string; shape: 'circle' | 'diamond'; dots: Dot[] }[];
  readonly xTitle: string;
  readonly yTitle: string;
  readonly expectedY: number | null;
}

const tip = (dot: Dot | undefined): ReactNode =>
  dot && (
    <div className={styles.tip}>
      <b>{dot.name}</b>
      {dot.notes.map((note) => (
        <span key={note}>{note}</span>
      ))}
    </div>
  );

export default function ScatterPlot({ groups, xTitle, yTitle, expectedY }: ScatterProps): ReactNode {
  const axis = { ...AXIS, type: 'number', tickFormatter: wholePercent } as const;
  return (
    <ResponsiveContainer>
      <ScatterChart margin={MARGIN} accessibilityLayer={false}>
        <CartesianGrid stroke="var(--line)" />
        <XAxis dataKey="x" {...axis} {...xTitled(xTitle)} />
        <YAxis dataKey="y" axisLine={false} domain={[0, 1]} {...axis} {...yTitled(yTitle)} />
        <ZAxis range={[56, 56]} />
        {expectedY !== null && <ReferenceLine y={expectedY} stroke="var(--series-2)" strokeDasharray="5 3" />}
        <Tooltip
          isAnimationActive={false}
          cursor={false}
          content={({ payload }) => tip(payload[0]?.payload as Dot | undefined)}
        />
        {groups.map(({ name, colour, shape, dots }) => (
          <Scatter
            key={name}
            data={dots}
            shape={shape}
            fill={colour}
            fillOpacity={0.75}
            isAnimationActive={false}
          />
        ))}
      </ScatterChart>
    </ResponsiveContainer>
  );
}
