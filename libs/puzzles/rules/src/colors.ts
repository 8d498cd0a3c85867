export const PRIMARIES = ['red', 'blue', 'yellow'] as const;
export const SECONDARIES = ['purple', 'orange', 'green'] as const;
export const COLORS = [...PRIMARIES, ...SECONDARIES] as const;

export type Color = (typeof COLORS)[number];

export interface ColorFacts {
  readonly name: string;
  readonly hex: string;
  /** Empty for a primary. */
  readonly madeFrom: readonly Color[];
}

export const COLOR_TABLE: Readonly<Record<Color, ColorFacts>> = {
  red: { name: 'Ruby', hex: '#E63946', madeFrom: [] },
  blue: { name: 'Sapphire', hex: '#457B9D', madeFrom: [] },
  yellow: { name: 'Topaz', hex: '#F4D35E', madeFrom: [] },
  purple: { name: 'Amethyst', hex: '#7B2D8B', madeFrom: ['red', 'blue'] },
  orange: { name: 'Ember', hex: '#E76F51', madeFrom: ['red', 'yellow'] },
  green: { name: 'Jade', hex: '#2A9D8F', madeFrom: ['blue', 'yellow'] },
};

/** The secondary that two different primaries make; no other pair makes anything. */
export function mix(one: Color, other: Color): Color | undefined {
  if (one === other) return undefined;
  return SECONDARIES.find((secondary) => {
    const { madeFrom } = COLOR_TABLE[secondary];
    return madeFrom.includes(one) && madeFrom.includes(other);
  });
}
