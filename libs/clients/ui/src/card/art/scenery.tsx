import type { ReactNode } from 'react';
import { HEIGHT, type Scene, times, WIDTH } from './scene';

/** Many dots as one path, which keeps a page of cards light. */
export const dots = (
  points: readonly (readonly [number, number])[],
  size: number,
  colour: string,
  opacity = 1,
): ReactNode => (
  <path
    d={points.map(([x, y]) => `M${x} ${y}h.01`).join('')}
    stroke={colour}
    strokeWidth={size}
    opacity={opacity}
  />
);

export function stars({ between, light }: Scene, count: number, lowest = 95): ReactNode {
  const scatter = (many: number): [number, number][] =>
    times(many, () => [between(0, WIDTH), between(0, lowest)]);
  return (
    <>
      {dots(scatter(count), 0.7, light, 0.6)}
      {dots(scatter(count / 4), 1.3, light, 0.85)}
    </>
  );
}

export const halo = ({ glow }: Scene, x: number, y: number, radius: number): ReactNode => (
  <circle cx={x} cy={y} r={radius} fill={glow} />
);

/** The outline of a four-pointed star. */
export const sparkle = (x: number, y: number, radius: number): string =>
  `M${x} ${y - radius}Q${x} ${y} ${x + radius * 0.8} ${y}Q${x} ${y} ${x} ${y + radius}Q${x} ${y} ${x - radius * 0.8} ${y}Q${x} ${y} ${x} ${y - radius}`;

export function leaf(x: number, y: number, length: number, degrees: number, fill: string): ReactNode {
  return (
    <path
      key={`${x} ${y} ${degrees}`}
      d="M0 0C2-3.2 7-3 10 0C7 3 2 3.2 0 0"
      transform={`translate(${x} ${y}) rotate(${degrees}) scale(${length / 10})`}
      fill={fill}
    />
  );
}

/** Ranges of hills from the horizon to the foreground, rolling or jagged. */
export function hills(scene: Scene, horizon: number, ranges = 3, jagged = false): ReactNode {
  return times(ranges, (range) => {
    const level = horizon + ((HEIGHT - horizon) * range) / (ranges + 0.6);
    const step = jagged ? scene.between(15, 24) : scene.between(42, 70);
    const start = -scene.between(0, step);
    let y = level;
    const outline = times(Math.ceil(WIDTH / step) + 1, (index) => {
      const [x, from] = [start + step * (index + 1), y];
      y = level + (index % 2 ? 1 : -1) * scene.between(1, jagged ? 12 : 7);
      return jagged ? `L${x} ${y}` : `C${x - step / 2} ${from} ${x - step / 2} ${y} ${x} ${y}`;
    });
    const fill = scene.shade((0.55 * (ranges - 1 - range)) / Math.max(1, ranges - 1));
    return <path key={range} d={`M${start} ${HEIGHT}V${level}${outline.join('')}V${HEIGHT}z`} fill={fill} />;
  });
}

export function lake({ shade, between, light }: Scene, level: number): ReactNode {
  const glints = times(12, () => `M${between(0, WIDTH)} ${between(level + 2, HEIGHT)}h${between(4, 18)}`);
  return (
    <>
      <rect y={level} width={WIDTH} height={HEIGHT - level} fill={shade(0.25)} />
      <path d={glints.join('')} stroke={light} strokeWidth={0.5} opacity={0.3} />
    </>
  );
}
