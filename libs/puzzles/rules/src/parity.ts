import type { Board } from './board';
import { COLOR_TABLE, COLORS, PRIMARIES, SECONDARIES, type Color } from './colors';

/** False proves that the blocks can never all be cleared. True proves nothing. */
export function passesParity({ blocks, merging }: Pick<Board, 'blocks' | 'merging'>): boolean {
  const count = (color: Color): number => blocks.filter((block) => block.color === color).length;
  if (!merging) return COLORS.every((color) => count(color) % 2 === 0);

  return PRIMARIES.every((primary) => {
    const mergesOwed = SECONDARIES.filter(
      (secondary) => COLOR_TABLE[secondary].madeFrom.includes(primary) && count(secondary) % 2 === 1,
    ).length;
    return count(primary) >= mergesOwed && (count(primary) + mergesOwed) % 2 === 0;
  });
}
