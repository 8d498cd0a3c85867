import { type Motif, polar, times } from '../scene';
import { dots, halo, hills, sparkle, stars } from '../scenery';

export const guidingStar: Motif = (scene) => {
  const { between, whole, sign, light, accent } = scene;
  const [x, y, size, side] = [between(62, 98), between(46, 60), between(17, 27), sign()];
  const trail = times(whole(3, 5), (step): [number, number] => [
    x + side * (20 + step * 11),
    y + between(-8, 30),
  ]);
  const house = x - side * between(14, 34);
  return (
    <>
      {stars(scene, 56)}
      {halo(scene, x, y, size * 2.3)}
      <circle cx={x} cy={y} r={size * 0.72} stroke={light} strokeWidth={0.4} opacity={0.6} />
      <path d={`M${x} ${y}L${trail.join('L')}`} stroke={light} strokeWidth={0.4} opacity={0.6} />
      {dots(trail, 2.4, light)}
      <path d={sparkle(x, y, size * 0.62)} fill={accent} transform={`rotate(45 ${x} ${y})`} />
      <path d={sparkle(x, y, size)} fill={light} />
      {hills(scene, between(94, 102))}
      <path d={`M${house - 7} 130v-26l7-7 3 3v-3h2v5l2 2v26z`} fill={scene.shade(0)} />
      {halo(scene, house, 107, 9)}
      <rect x={house - 1.6} y={105} width={3.2} height={4} fill={light} />
    </>
  );
};

export const sunrise: Motif = (scene) => {
  const { between, whole, light, accent } = scene;
  const [x, y, size, rays] = [between(56, 104), between(62, 80), between(15, 25), whole(12, 24)];
  const [turn, spread] = [between(0, 30), between(90, 180) / rays];
  const beams = times(rays, (ray) => {
    const angle = turn + (360 * ray) / rays;
    return `M${x} ${y}L${polar(x, y, 170, angle)}L${polar(x, y, 170, angle + spread)}z`;
  });
  return (
    <>
      <path d={beams.join('')} fill={light} opacity={0.17} />
      {halo(scene, x, y, size * 3)}
      <circle cx={x} cy={y} r={size + between(4, 8)} fill={accent} opacity={0.45} />
      <circle cx={x} cy={y} r={size} fill={light} />
      {hills(scene, y + size * 0.8, whole(3, 4), true)}
    </>
  );
};

export const spiral: Motif = (scene) => {
  const { between, whole, sign, light, accent, shade } = scene;
  const [x, y, arms, curl, turn] = [
    between(68, 92),
    between(54, 68),
    whole(2, 5),
    sign() * between(9, 15),
    between(0, 360),
  ];
  const stretch = (from: number): [number, number][] =>
    times(arms, (arm) =>
      times(8, (step) =>
        polar(x, y, 7 + (from + step) * 2.3, turn + (360 * arm) / arms + (from + step) * curl),
      ),
    ).flat();
  return (
    <>
      {stars(scene, 36)}
      {halo(scene, x, y, 58)}
      {dots(stretch(0), 2.3, light)}
      {dots(stretch(8), 1.8, accent)}
      {dots(stretch(16), 1.1, light, 0.7)}
      <path
        d={
          sparkle(x, y, 11) +
          times(5, () => sparkle(between(10, 150), between(15, 100), between(2.5, 6))).join('')
        }
        fill={light}
      />
      {times(3, (bank) => (
        <g key={bank}>
          {dots(
            times(10, (puff) => [puff * 18 + between(-5, 5), 122 + bank * 12 + between(-7, 5)]),
            32,
            shade(0.85 - bank * 0.3),
          )}
        </g>
      ))}
    </>
  );
};

export const birdsOnTheWind: Motif = (scene) => {
  const { between, whole, sign, light, shade } = scene;
  const [x, y, side, climb] = [between(66, 94), between(50, 62), sign(), between(-2, 8)];
  const gusts = times(5, (gust) => {
    const curl = between(3, 6);
    return `M-5 ${34 + gust * 15}q${between(20, 40)} ${between(-14, 14)} ${between(50, 70)} 0t${between(20, 80)} -3a${curl} ${curl} 0 1 0 ${-curl} ${-curl * 1.2}`;
  });
  return (
    <>
      {halo(scene, x, y, 56)}
      <circle cx={x} cy={y} r={between(17, 24)} fill={light} />
      <path d={gusts.join('')} stroke={light} strokeWidth={0.6} opacity={0.55} />
      {hills(scene, between(102, 112))}
      {times(whole(4, 8), (bird) => {
        const [wing, rank] = [between(3, 9), Math.ceil(bird / 2)];
        const place = `${x + side * rank * between(15, 20)} ${y + 3 + rank * (bird % 2 ? climb + 8 : climb - 11)}`;
        return (
          <path
            key={bird}
            d={`M0 0Q-4 -8 -13 ${-wing}Q-5 -4 -1.2 2L-2.4 6L0 4.6L2.4 6L1.2 2Q5 -4 13 ${-wing}Q4 -8 0 0`}
            transform={`translate(${place}) rotate(${between(-24, 24)}) scale(${bird ? between(0.45, 0.8) : 1.45})`}
            fill={shade(0)}
          />
        );
      })}
    </>
  );
};
