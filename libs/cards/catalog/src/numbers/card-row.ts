import type { CardStats, CardType, Effect, Rarity, Theme, Trigger } from '@parlor/card-rules';

/** A card's numbers on one line, so that a whole version reads as a table. */
export type CardRow = readonly [
  id: string,
  type: CardType,
  rarity: Rarity,
  wisdomCost: number,
  emotionalPower: number,
  themes: readonly [primary: Theme, ...secondary: Theme[]],
  ...abilities: (readonly [trigger: Trigger, effect: Effect, amount?: number])[],
];

export function statsOf(row: CardRow): CardStats {
  const [id, type, rarity, wisdomCost, emotionalPower, [primaryTheme, ...secondaryThemes], ...abilities] =
    row;
  return {
    id,
    type,
    rarity,
    primaryTheme,
    secondaryThemes,
    emotionalPower,
    wisdomCost,
    abilities: abilities.map(([trigger, effect, amount]) =>
      amount === undefined ? { trigger, effect } : { trigger, effect, amount },
    ),
  };
}
