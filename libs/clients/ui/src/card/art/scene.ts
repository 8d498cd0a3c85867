import type { ReactNode } from 'react';

export const WIDTH = 160;
export const HEIGHT = 140;

/** A repeatable stream of chance. */
export interface Chance {
  between(min: number, max: number): number;
  /** From `min` to `max`, both included. */
  whole(min: number, max: number): number;
  sign(): 1 | -1;
}

/** What a motif draws with. Cards crop the picture, so its subject belongs near the middle. */
export interface Scene extends Chance {
  /** From the darkest silhouette (0) to the haze at the horizon (1). */
  shade(depth: number): string;
  readonly light: string;
  readonly accent: string;
  /** A fill that fades from `light` at its centre to nothing. */
  readonly glow: string;
}

export type Motif = (scene: Scene) => ReactNode;

export function chanceFrom(text: string): Chance {
  let state = 0;
  for (let index = 0; index < text.length; index++) state = scramble(state + text.charCodeAt(index));
  const next = (): number => scramble((state = (state + 0x9e3779b9) | 0)) / 2 ** 32;
  return {
    between: (min, max) => Math.round((min + next() * (max - min)) * 100) / 100,
    whole: (min, max) => min + Math.floor(next() * (max - min + 1)),
    sign: () => (next() < 0.5 ? -1 : 1),
  };
}

function scramble(word: number): number {
  const once = Math.imul(word ^ (word >>> 16), 0x85ebca6b);
  const twice = Math.imul(once ^ (once >>> 13), 0xc2b2ae35);
  return (twice ^ (twice >>> 16)) >>> 0;
}

export const times = <Item>(count: number, make: (index: number) => Item): Item[] =>
  Array.from({ length: count }, (_, index) => make(index));

/** The point at a distance from another, at an angle in degrees clockwise from the right. */
export function polar(x: number, y: number, distance: number, degrees: number): [number, number] {
  const radians = (degrees * Math.PI) / 180;
  return [x + distance * Math.cos(radians), y + distance * Math.sin(radians)];
}
