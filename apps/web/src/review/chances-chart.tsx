import type { Cast } from '@parlor/battle-words';
import type { getReview, ReplyOf } from '@parlor/contracts';
import { type ReactNode, useLayoutEffect, useRef, useState } from 'react';
import styles from './review.module.css';
import { percent } from './wording';

const HEIGHT = 220;
const EDGE = { left: 40, right: 16, top: 14, bottom: 26 };
const LABEL_WIDTH = 36;

type ChartProps = ReplyOf<typeof getReview> & { readonly cast: Cast };

/** Drawn at the width of its box, so that its text is never scaled. */
function Plot({ chances, score, keyTurns, width }: ChartProps & { width: number }): ReactNode {
  const values = [...chances.map(({ winningChance }) => winningChance), score];
  const stride = (width - EDGE.left - EDGE.right) / chances.length;
  const x = (turn: number): number => EDGE.left + turn * stride;
  const y = (chance: number): number => EDGE.top + (1 - chance) * (HEIGHT - EDGE.top - EDGE.bottom);
  const line = values.map((value, turn) => `${x(turn)},${y(value)}`).join(' ');
  const labelEvery = Math.ceil(LABEL_WIDTH / (2 * stride));
  const [low, high] = [Math.min(...values), Math.max(...values)].map(percent);
  return (
    <svg
      role="img"
      aria-label={`Your winning chances by turn, between ${low} and ${high}. The table below has each figure.`}
      width={width}
      height={HEIGHT}
      className={styles.plot}
    >
      {[0, 0.5, 1].map((level) => (
        <g key={level}>
          <line x1={x(0)} x2={x(chances.length)} y1={y(level)} y2={y(level)} />
          <text x={EDGE.left - 6} y={y(level) + 4} textAnchor="end">
            {percent(level)}
          </text>
        </g>
      ))}
      <polygon points={`${x(0)},${y(0.5)} ${line} ${x(chances.length)},${y(0.5)}`} />
      <polyline points={line} />
      {chances.map(({ round, seat, version, winningChance }, turn) => {
        const key = keyTurns.findIndex((keyTurn) => keyTurn.version === version);
        const labelled = seat === 0 && (round - 1) % labelEvery === 0;
        return (
          <g key={version} className={key < 0 ? undefined : styles.keyPoint}>
            <title>{`Round ${round}: ${percent(winningChance)}`}</title>
            <circle cx={x(turn)} cy={y(winningChance)} r={key < 0 ? 3 : 10} />
            {key >= 0 && (
              <text x={x(turn)} y={y(winningChance) + 4} textAnchor="middle" className={styles.keyNumber}>
                {key + 1}
              </text>
            )}
            {labelled && (
              <text x={x(turn)} y={HEIGHT - 4} textAnchor="middle">
                R{round}
              </text>
            )}
          </g>
        );
      })}
      <text x={width - 2} y={HEIGHT - 4} textAnchor="end">
        {stride > LABEL_WIDTH / 2 && 'End'}
      </text>
    </svg>
  );
}

export function ChancesChart(props: ChartProps): ReactNode {
  const box = useRef<HTMLDivElement>(null);
  const [width, setWidth] = useState(0);
  useLayoutEffect(() => {
    const observer = new ResizeObserver(([entry]) => setWidth(entry?.contentRect.width ?? 0));
    if (box.current) observer.observe(box.current);
    return () => observer.disconnect();
  }, []);
  const { chances, cast } = props;
  return (
    <>
      <div ref={box} className={styles.box} style={{ height: HEIGHT }}>
        {width > 0 && <Plot {...props} width={width} />}
      </div>
      <details className={styles.figures}>
        <summary>Show as a table</summary>
        <table>
          <thead>
            <tr>
              <th scope="col">Round</th>
              <th scope="col">To move</th>
              <th scope="col">Your chance</th>
            </tr>
          </thead>
          <tbody>
            {chances.map(({ round, seat, version, winningChance }) => (
              <tr key={version}>
                <td>{round}</td>
                <td>{seat === cast.seat ? 'You' : cast.opponentName}</td>
                <td>{percent(winningChance)}</td>
              </tr>
            ))}
          </tbody>
        </table>
      </details>
    </>
  );
}
