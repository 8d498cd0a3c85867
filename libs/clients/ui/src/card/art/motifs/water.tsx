import type { ReactNode } from 'react';
import { type Motif, times } from '../scene';
import { dots, halo, hills, lake, leaf, stars } from '../scenery';

export const mendedBowl: Motif = (scene) => {
  const { between, whole, light, accent, shade } = scene;
  const [x, rim, wide, deep] = [between(72, 88), between(66, 74), between(31, 44), between(28, 37)];
  const seams = times(whole(2, 4), (seam) => {
    const across = (seam % 2 ? 1 : -1) * between(0.1, 0.8);
    const joints = times(6, (step) => {
      const down = step / 5.3;
      return [
        x + (across + between(-0.16, 0.16)) * wide * Math.sqrt(1 - down * down),
        rim + 3 + down * (deep - 4),
      ];
    });
    return `M${joints.join('L')}`;
  });
  const steam = times(
    3,
    (wisp) =>
      `M${x + (wisp - 1) * 13} ${rim - 5}q${between(5, 10)} -8 0 -15t${between(-3, 3)} ${between(-22, -12)}`,
  );
  const sprig = x + scene.sign() * (wide + 8);
  return (
    <>
      {stars(scene, 24)}
      {halo(scene, x, rim - 6, 62)}
      {lake(scene, rim + deep - 4)}
      <path d={`M${sprig} ${rim + deep}v-44`} stroke={shade(0.05)} />
      {times(whole(6, 9), (index) =>
        leaf(sprig, rim + deep - 44 + index * 4.5, between(9, 14), -90 + (index % 2 ? 48 : -48), shade(0.05)),
      )}
      <path d={steam.join('')} stroke={light} strokeWidth={1.3} opacity={0.7} />
      <rect x={x - wide / 3} y={rim + deep - 4} width={wide / 1.5} height={7} rx={2} fill={shade(0)} />
      <path d={`M${x - wide} ${rim}a${wide} ${deep} 0 0 0 ${wide * 2} 0z`} fill={shade(0.04)} />
      <path d={seams.join('')} stroke={accent} strokeWidth={1.4} />
      <ellipse cx={x} cy={rim} rx={wide} ry={5} fill={light} stroke={accent} strokeWidth={1.2} />
    </>
  );
};

export const balancedStones: Motif = (scene) => {
  const { between, whole, light, accent, shade } = scene;
  const [reach, beam] = [between(28, 42), between(78, 86)];
  const cairn = (x: number, stones: number): ReactNode => {
    let top = beam - 1;
    return times(stones, (stone) => {
      const half = 14 / (stones + 0.4) + between(-0.5, 1) - stone * 0.3;
      top -= half * 2;
      return (
        <ellipse
          key={stone}
          cx={x + between(-1.5, 1.5)}
          cy={top + half}
          rx={14 - stone * 2.4}
          ry={half}
          fill={stone % 2 ? accent : light}
          stroke={shade(0.2)}
          strokeWidth={0.5}
        />
      );
    });
  };
  const left = whole(1, 4);
  return (
    <>
      {stars(scene, 40)}
      {halo(scene, 80, beam - 16, 54)}
      <circle cx={80} cy={beam - 6} r={reach} stroke={light} strokeWidth={0.5} strokeDasharray="0.4 2.4" />
      {hills(scene, 98, 2)}
      {lake(scene, 106)}
      <path d={`M80 ${beam}L94 112H66z`} fill={shade(0)} />
      <path d="M66 113H94L80 138z" fill={shade(0)} opacity={0.4} />
      <path d={`M${64 - reach} ${beam}H${96 + reach}`} stroke={shade(0)} strokeWidth={2.6} />
      <circle cx={80} cy={beam} r={3} fill={accent} />
      <g>{cairn(80 - reach, left)}</g>
      <g>{cairn(80 + reach, ((left + whole(0, 2)) % 4) + 1)}</g>
    </>
  );
};

export const ripples: Motif = (scene) => {
  const { between, whole, light, accent } = scene;
  const [x, y, size, slant, gap] = [
    between(62, 98),
    between(56, 66),
    between(8, 12),
    between(-3, 3),
    between(9, 14),
  ];
  const rain = times(26, () => `M${between(0, 160)} ${between(0, 80)}l${slant} ${between(5, 10)}`);
  return (
    <>
      {hills(scene, between(72, 78), 2)}
      {lake(scene, 84)}
      <path d={rain.join('')} stroke={light} strokeWidth={0.45} opacity={0.45} />
      {halo(scene, x, y, 46)}
      {times(whole(4, 7), (ring) => (
        <ellipse
          key={ring}
          cx={x}
          cy={102}
          rx={6 + ring * gap}
          ry={1.5 + ring * gap * 0.23}
          stroke={ring % 2 ? accent : light}
          strokeWidth={1.3 - ring * 0.15}
          opacity={1 - ring * 0.13}
        />
      ))}
      <path
        d={`M${x} ${y - size * 2.3}C${x + size * 0.3} ${y - size * 1.4} ${x + size} ${y - size * 0.8} ${x + size} ${y}a${size} ${size} 0 0 1 ${-2 * size} 0C${x - size} ${y - size * 0.8} ${x - size * 0.3} ${y - size * 1.4} ${x} ${y - size * 2.3}`}
        fill={light}
      />
      <path
        d={`M${x + size * 0.6} ${y}q0 ${size * 0.55} ${-size * 0.55} ${size * 0.6}`}
        stroke={accent}
        strokeWidth={1.3}
      />
      {dots(
        times(5, () => [x + between(-12, 12), between(86, 98)]),
        1.7,
        light,
      )}
    </>
  );
};
