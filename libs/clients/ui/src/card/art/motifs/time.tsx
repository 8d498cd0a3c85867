import { type Motif, polar, times } from '../scene';
import { dots, halo, hills, lake, stars } from '../scenery';

const orbits: Motif = (scene) => {
  const { between, whole, light, accent, shade } = scene;
  const [x, y, flatness, sun] = [between(64, 96), between(56, 72), between(0.3, 0.85), between(6, 12)];
  const gap = between(9, 14);
  const hours = times(
    60,
    (tick) => `M${polar(x, y, sun + 4, tick * 6)}L${polar(x, y, sun + (tick % 5 ? 5 : 7.5), tick * 6)}`,
  );
  return (
    <>
      {stars(scene, 44, 120)}
      {halo(scene, x, y, sun * 5)}
      <g transform={`translate(${x} ${y}) rotate(${between(-40, 40)})`}>
        {times(whole(3, 6), (ring) => {
          const radius = sun + 17 + ring * gap;
          const [across, down] = polar(0, 0, radius, between(0, 360));
          const size = between(1.8, 5.2);
          return (
            <g key={ring}>
              <ellipse
                rx={radius}
                ry={radius * flatness}
                stroke={light}
                strokeWidth={0.6}
                opacity={0.75 - ring * 0.09}
                strokeDasharray={whole(0, 2) ? undefined : '0.4 2.2'}
              />
              <circle
                cx={across}
                cy={down * flatness}
                r={size}
                fill={whole(0, 1) ? accent : light}
                stroke={shade(0.3)}
                strokeWidth={0.8}
              />
            </g>
          );
        })}
      </g>
      <path d={hours.join('')} stroke={light} strokeWidth={0.45} />
      <circle cx={x} cy={y} r={sun} fill={light} />
      <path
        d={`M${polar(x, y, sun * 0.5, between(0, 360))}L${x} ${y}L${polar(x, y, sun * 0.78, between(0, 360))}`}
        stroke={shade(0.3)}
        strokeWidth={0.9}
      />
      {hills(scene, between(112, 124), 2)}
    </>
  );
};

const starTrails: Motif = (scene) => {
  const { between, whole, light, accent, shade } = scene;
  const [x, y, sweep] = [between(50, 110), between(40, 60), between(40, 100)];
  const trails = (count: number): string =>
    times(count, () => {
      const [radius, from] = [between(6, 110), between(0, 360)];
      return `M${polar(x, y, radius, from)}A${radius} ${radius} 0 0 1 ${polar(x, y, radius, from + sweep)}`;
    }).join('');
  const [tower, top] = [160 - x + between(-8, 8), between(66, 78)];
  return (
    <>
      {halo(scene, x, y, 36)}
      <path d={trails(54)} stroke={light} strokeWidth={0.45} opacity={0.6} />
      <path d={trails(14)} stroke={accent} strokeWidth={0.9} />
      {dots([[x, y]], 3.5, light)}
      {hills(scene, between(104, 114), whole(2, 3))}
      <path d={`M${tower - 8} 140V${top}h-2l10-20 10 20h-2v28l20 6v40z`} fill={shade(0)} />
      <circle cx={tower} cy={top + 10} r={5} fill={light} />
      <path
        d={`M${tower} ${top + 6.5}v3.5L${polar(tower, top + 10, 2.6, between(0, 180))}`}
        stroke={shade(0)}
        strokeWidth={0.7}
      />
    </>
  );
};

const moonPhases: Motif = (scene) => {
  const { between, whole, light, accent, shade } = scene;
  const [reach, step, tilt, either] = [between(50, 66), between(27, 33), between(-14, 14), whole(2, 3)];
  const y = between(46, 56) + reach;
  return (
    <>
      {stars(scene, 48)}
      {halo(scene, ...polar(80, y, reach, tilt - 90), 44)}
      <circle cx={80} cy={y} r={reach} stroke={light} strokeWidth={0.5} strokeDasharray="0.4 2.2" />
      {times(either * 2 + 1, (index) => {
        const phase = index - either;
        const age = Math.abs(phase) / (either + 0.7);
        const [size, bulge] = [phase ? 9.5 - age * 4 : 14, Math.cos(age * Math.PI)];
        const place = polar(80, y, reach, tilt - 90 + phase * step);
        return (
          <g key={index} transform={`translate(${place}) rotate(${phase < 0 ? 0 : 180})`}>
            <circle r={size} fill={shade(0.3)} />
            <path
              d={`M0 ${-size}a${size} ${size} 0 0 1 0 ${2 * size}a${Math.abs(bulge) * size} ${size} 0 0 ${bulge > 0 ? 1 : 0} 0 ${-2 * size}`}
              fill={phase ? accent : light}
            />
          </g>
        );
      })}
      {hills(scene, between(98, 104), 2, whole(0, 1) === 1)}
      {lake(scene, 114)}
    </>
  );
};

const hourglass: Motif = (scene) => {
  const { between, light, accent, shade } = scene;
  const [x, wide, left] = [between(66, 94), between(17, 23), between(0.35, 0.75)];
  const bulb = `M-2 0L${-wide} -22V-34H${wide}V-22L2 0z`;
  const [sand, flatness] = [22 * left + 4, between(0.2, 0.36)];
  return (
    <>
      {stars(scene, 44)}
      {halo(scene, x, 66, 58)}
      {hills(scene, between(104, 114))}
      <g transform={`translate(${x} 66) rotate(${between(-20, 20)})`}>
        <ellipse rx={56} ry={56 * flatness} stroke={light} strokeWidth={0.6} opacity={0.7} />
        {dots(
          times(3, () => polar(0, 0, 56, between(0, 360))).map(([across, down]) => [across, down * flatness]),
          4.5,
          light,
        )}
        <g fill={shade(0.2)} fillOpacity={0.7} stroke={light} strokeWidth={0.9}>
          <path d={bulb} />
          <path d={bulb} transform="scale(1 -1)" />
        </g>
        <path
          d={`M0 0L${(-wide * sand) / 25} ${-sand}H${(wide * sand) / 25}zM${2 - wide} 33Q0 ${30 * left - 8} ${wide - 2} 33z`}
          fill={accent}
        />
        <path d="M0 0V28" stroke={accent} strokeDasharray="0.2 2" />
        <path
          d={`M${-wide - 4} -35H${wide + 4}M${-wide - 4} 35H${wide + 4}`}
          stroke={light}
          strokeWidth={3}
        />
      </g>
    </>
  );
};

const WAYS = [orbits, starTrails, moonPhases, hourglass];

/** Time is the commonest theme by far, so its orbits are drawn in four ways. */
export const turningSky: Motif = (scene) => WAYS[scene.whole(0, WAYS.length - 1)]?.(scene);
