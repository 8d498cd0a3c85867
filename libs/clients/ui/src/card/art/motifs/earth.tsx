import { type Motif, polar, times } from '../scene';
import { dots, halo, hills, leaf, stars } from '../scenery';

export const embers: Motif = (scene) => {
  const { between, whole, light, accent, shade } = scene;
  const [x, lean, height] = [between(66, 94), between(-14, 14), between(62, 82)];
  const tongue = (from: number, tall: number, wide: number): string => {
    const tip = from + lean + (from - x) * 0.5 + between(-6, 6);
    return `M${from} 116C${from - wide * 1.7} 112 ${from - wide} ${116 - tall * 0.45} ${from - wide * 0.3} ${116 - tall * 0.62}S${tip + 2} ${116 - tall * 0.86} ${tip} ${116 - tall}C${tip + wide * 0.9} ${116 - tall * 0.7} ${from + wide * 2} 110 ${from} 116`;
  };
  const fire = (scale: number): string =>
    times(whole(1, 2) * 2, (index) =>
      tongue(
        x + (index % 2 ? 1 : -1) * between(8, 19) * scale,
        height * scale * between(0.45, 0.78),
        11 * scale,
      ),
    ).join('') + tongue(x, height * scale, 17 * scale);
  const sparks = (count: number): [number, number][] =>
    times(count, () => [x + lean + between(-30, 30) + between(-36, 36), between(6, 96)]);
  return (
    <>
      {hills(scene, between(96, 106), 2)}
      {halo(scene, x, 90, 68)}
      {dots(sparks(30), 1, accent, 0.85)}
      {dots(sparks(10), 2, light, 0.9)}
      <path d={fire(1)} fill="#ea4a2c" />
      <path d={fire(0.72)} fill={accent} />
      <path d={fire(0.42)} fill={light} />
      <path d={`M${x - 24} 121l46-7M${x - 21} 113l46 9`} stroke={shade(0)} strokeWidth={5.5} />
    </>
  );
};

export const fruitingBough: Motif = (scene) => {
  const { between, whole, sign, light, shade } = scene;
  const [side, start, sag, end] = [sign(), between(28, 66), between(-22, 20), between(40, 66)];
  const along = (part: number): [number, number] => [
    80 + side * (part * 148 - 84),
    start + (end - start) * part + sag * 2 * part * (1 - part),
  ];
  const [moon, fruits] = [between(58, 102), whole(2, 5)];
  const [ripe, plump] = [`hsl(${whole(-50, 52)} 80% 64%)`, between(4.5, 8)];
  return (
    <>
      {halo(scene, moon, 70, 62)}
      <circle cx={moon} cy={70} r={between(24, 32)} fill={light} opacity={0.5} />
      {hills(scene, between(104, 114))}
      <path d={`M${times(13, (step) => along(step / 12)).join('L')}`} stroke={shade(0)} strokeWidth={2.4} />
      {times(21, (index) => {
        const angle = (side > 0 ? 0 : 180) + (index % 2 ? 1 : -1) * between(22, 72);
        return leaf(...along(index / 20), between(14, 24), angle, shade(between(0, 0.5)));
      })}
      {times(fruits, (index) => {
        const [x, y] = along(0.24 + (0.66 * (index + between(0.3, 0.7))) / fruits);
        const [stalk, size] = [between(14, 27), plump + between(0, 1.5)];
        return (
          <g key={index}>
            <path d={`M${x} ${y}q2 ${stalk / 2} 0 ${stalk}`} stroke={shade(0)} />
            <circle cx={x} cy={y + stalk} r={size} fill={ripe} stroke={shade(0.1)} strokeWidth={0.6} />
            <circle cx={x - size / 3} cy={y + stalk - size / 3} r={size / 4} fill={light} />
          </g>
        );
      })}
    </>
  );
};

export const seedlings: Motif = (scene) => {
  const { between, whole, light, accent, shade } = scene;
  const [middle, count] = [between(68, 92), whole(1, 3) * 2 + 1];
  return (
    <>
      {stars(scene, 28, 70)}
      {halo(scene, middle, 52, 50)}
      {hills(scene, 102, 2)}
      {times(count, (index) => {
        const rank = Math.ceil(index / 2);
        const x = middle + (index % 2 ? 1 : -1) * rank * between(20, 25);
        const [tall, bend, pairs] = [
          between(60, 72) / (1 + rank * 0.6),
          between(-12, 12),
          Math.max(1, whole(3, 4) - rank),
        ];
        const along = (part: number): [number, number] => [x + bend * part * part, 114 - tall * part];
        return (
          <g key={index}>
            <path
              d={times(4, () => `M${x} 114q${between(-6, 6)} 9 ${between(-14, 14)} ${between(10, 24)}`).join(
                '',
              )}
              stroke={shade(0.9)}
              strokeWidth={0.5}
            />
            <path
              d={`M${times(9, (step) => along(step / 8)).join('L')}`}
              stroke={accent}
              strokeWidth={rank ? 1.1 : 1.8}
            />
            {times(pairs * 2, (blade) => {
              const part = (0.86 * (Math.floor(blade / 2) + 1)) / pairs;
              return leaf(
                ...along(part),
                between(19, 25) - part * 8 - rank * 2.5,
                -90 + (blade % 2 ? 1 : -1) * between(42, 70),
                accent,
              );
            })}
            {leaf(...along(0.96), rank ? 7 : 13, -90 + bend, light)}
          </g>
        );
      })}
    </>
  );
};

export const keystone: Motif = (scene) => {
  const { between, whole, light, accent, shade } = scene;
  const [x, y, inner, stones] = [between(70, 90), between(76, 84), between(22, 31), whole(3, 6) * 2 + 1];
  const [depth, lantern] = [between(11, 15), y - between(-6, 8)];
  return (
    <>
      {stars(scene, 28)}
      {hills(scene, between(96, 106), 2, whole(0, 1) === 1)}
      {halo(scene, x, lantern, inner * 1.7)}
      <path d={`M${x} ${y - inner}V${lantern - 6}`} stroke={shade(0)} strokeWidth={0.8} />
      <path d={`M${x - 3} ${lantern - 6}h6l2 11h-10z`} fill={light} stroke={shade(0)} />
      <g stroke={shade(0)} strokeWidth={0.9}>
        {times(stones, (stone) => {
          const [from, to] = [180 + (180 * stone) / stones, 180 + (180 * (stone + 1)) / stones];
          const isKey = stone * 2 + 1 === stones;
          const outer = inner + depth + (isKey ? 6 : between(-1.5, 1.5));
          const corners = [
            polar(x, y, inner, from),
            polar(x, y, outer, from),
            polar(x, y, outer, to),
            polar(x, y, inner, to),
          ];
          return (
            <path
              key={stone}
              d={`M${corners.join('L')}z`}
              fill={isKey ? accent : shade(between(0.25, 0.7))}
            />
          );
        })}
        {times(10, (block) => {
          const wide = depth + between(-1, 5);
          return (
            <rect
              key={block}
              x={block % 2 ? x + inner : x - inner - wide}
              y={y + Math.floor(block / 2) * 10}
              width={wide}
              height={10}
              rx={1}
              fill={shade(between(0.2, 0.6))}
            />
          );
        })}
      </g>
      <rect y={124} width={160} height={16} fill={shade(0)} />
    </>
  );
};
