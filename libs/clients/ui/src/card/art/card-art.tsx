import type { Theme } from '@parlor/card-rules';
import { memo, type ReactNode, useId } from 'react';
import { embers, fruitingBough, keystone, seedlings } from './motifs/earth';
import { birdsOnTheWind, guidingStar, spiral, sunrise } from './motifs/sky';
import { turningSky } from './motifs/time';
import { balancedStones, mendedBowl, ripples } from './motifs/water';
import { chanceFrom, HEIGHT, type Motif, type Scene, WIDTH } from './scene';

/** Each theme's motif, with the hues of its sky, its horizon and its accent. */
const PAINTINGS: Readonly<Record<Theme, readonly [Motif, number, number, number]>> = {
  time: [turningSky, 228, 212, 38],
  hope: [guidingStar, 262, 318, 40],
  passion: [embers, 338, 368, 32],
  fulfillment: [fruitingBough, 164, 76, 20],
  confidence: [sunrise, 8, 36, 42],
  healing: [mendedBowl, 176, 150, 44],
  potential: [seedlings, 222, 198, 150],
  transcendence: [spiral, 248, 276, 186],
  freedom: [birdsOnTheWind, 194, 166, 46],
  equality: [balancedStones, 276, 300, 24],
  accountability: [keystone, -8, 24, 40],
  forgiveness: [ripples, 208, 186, 184],
};

/** Greens glare at a saturation that suits the other hues, so they get less. */
function hsl(hue: number, saturation: number, lightness: number): string {
  const greenness = Math.max(0, 1 - Math.abs(hue - 125) / 80);
  return `hsl(${Math.round(hue)} ${Math.round(saturation * (1 - greenness / 2))}% ${Math.round(lightness)}%)`;
}

/** A card's picture. The id seeds every choice, so a card always has the same one. It fills its box. */
export const CardArt = memo(function CardArt({ cardId, theme }: { cardId: string; theme: Theme }): ReactNode {
  const id = useId();
  const [motif, skyHue, horizonHue, accentHue] = PAINTINGS[theme];
  const chance = chanceFrom(cardId);
  const [sky, horizon] = [skyHue + chance.between(-12, 12), horizonHue + chance.between(-16, 16)];
  const daylight = chance.between(-8, 10);
  const dawn = chance.sign() > 0;
  const scene: Scene = {
    ...chance,
    shade: (depth) => hsl(sky + (horizon - sky) * depth, 46, 10 + depth * (40 + daylight)),
    light: hsl(chance.between(38, 52), 100, 90),
    accent: hsl(accentHue + chance.between(-9, 9), 88, 66),
    glow: `url(#${id}glow)`,
  };
  return (
    <svg
      viewBox={`0 0 ${WIDTH} ${HEIGHT}`}
      preserveAspectRatio="xMidYMid slice"
      fill="none"
      strokeLinecap="round"
      strokeLinejoin="round"
      aria-hidden
    >
      <linearGradient id={`${id}sky`} x2={0} y2={1}>
        <stop stopColor={hsl(sky, 58, 15 + daylight)} />
        <stop offset={0.45} stopColor={hsl((sky + horizon) / 2, 56, 31 + daylight)} />
        <stop offset={dawn ? 0.64 : 0.85} stopColor={hsl(horizon, dawn ? 48 : 62, 56 + daylight)} />
        {dawn && <stop offset={0.86} stopColor={hsl(chance.between(14, 44), 90, 78)} />}
      </linearGradient>
      <radialGradient id={`${id}glow`}>
        <stop stopColor={scene.light} stopOpacity={0.7} />
        <stop offset={0.4} stopColor={scene.light} stopOpacity={0.2} />
        <stop offset={1} stopColor={scene.light} stopOpacity={0} />
      </radialGradient>
      <rect width={WIDTH} height={HEIGHT} fill={`url(#${id}sky)`} />
      {motif(scene)}
    </svg>
  );
});
