import { boardOf, layoutFromSketch } from '@parlor/puzzle-rules';
import fc from 'fast-check';

export const sketched = (world: number, ...rows: string[]) => boardOf(layoutFromSketch(world, rows));

/** Fewer floor cells for more blocks, so that plain search can exhaust every board. */
const KINDS = [
  { blocks: ['rr', 'gg', 'rb'], sides: [3, 10], floor: 80 },
  { blocks: ['bb', 'oo'], sides: [6, 8], floor: 48 },
  { blocks: ['rbp', 'ryo', 'byg'], sides: [4, 5], floor: 15 },
  { blocks: ['rbp', 'ryo', 'byg', 'rby'], sides: [3, 4], floor: 13 },
  { blocks: ['rrbb', 'bbyy', 'rrrr', 'ppoo', 'rrpp', 'bypo'], sides: [3, 4], floor: 10 },
  { blocks: ['rbpyy', 'ryogg', 'rrrbp', 'bygbb', 'rbppp'], sides: [3, 3], floor: 8 },
  { blocks: ['rrbbyy', 'rrbypo', 'rrrrbb', 'rrbbpp'], sides: [3, 3], floor: 7 },
] as const;

const anyBoard = fc.constantFrom(...KINDS).chain(({ blocks, sides: [min, max], floor }) =>
  fc
    .tuple(
      fc.constantFrom(1, 2, 2, 2),
      fc.constantFrom(...blocks),
      fc.integer({ min, max }),
      fc.integer({ min, max }),
    )
    .chain(([world, letters, width, height]) => {
      const cells = width * height;
      const marks = [...letters.padEnd(Math.min(floor, Math.ceil(cells * 0.8)), '.').padEnd(cells, '#')];
      return fc.shuffledSubarray(marks, { minLength: cells }).map((shuffled) => {
        const rows = shuffled.join('').match(new RegExp(`.{${width}}`, 'g'))!;
        return { name: `world ${world}: ${rows.join('/')}`, board: sketched(world, ...rows) };
      });
    }),
);

export const randomBoards = (seed: number, numRuns: number) =>
  fc.sample(anyBoard, { seed, numRuns, unbiased: true });
