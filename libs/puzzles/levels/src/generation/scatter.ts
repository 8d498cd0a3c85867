import { layoutFromSketch, type Layout } from '@parlor/puzzle-rules';

/** Gives a whole number from 0 up to, and not including, `bound`. */
export type Dice = (bound: number) => number;

export interface Recipe {
  readonly world: number;
  readonly width: number;
  readonly height: number;
  /** A letter for each block, as in a sketch. */
  readonly blocks: string;
  readonly walls: number;
}

/** Integer arithmetic only, so every engine rolls alike. Daily puzzles depend on it: never change it. */
export function seededDice(seed: number): Dice {
  let counter = seed | 0;
  return (bound) => {
    counter = (counter + 0x9e3779b9) | 0;
    let bits = Math.imul(counter ^ (counter >>> 16), 0x85ebca6b);
    bits = Math.imul(bits ^ (bits >>> 13), 0xc2b2ae35);
    return ((bits ^ (bits >>> 16)) >>> 0) % bound;
  };
}

/** Drops a recipe's blocks and walls on random cells. */
export function scatter({ world, width, height, blocks, walls }: Recipe, dice: Dice): Layout {
  const marks = [...`${blocks}${'#'.repeat(walls)}`.padEnd(width * height, '.')];
  const draw = (): string => marks.splice(dice(marks.length), 1).join('');
  const rows = Array.from({ length: height }, () => Array.from({ length: width }, draw).join(''));
  return layoutFromSketch(world, rows);
}
