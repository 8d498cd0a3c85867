import fc from 'fast-check';
import { boardOf } from '../board';
import { layoutFromSketch } from '../sketch';

export const sketched = (world: number, ...rows: string[]) => boardOf(layoutFromSketch(world, rows));

export const anyLayout = fc
  .tuple(fc.integer({ min: 1, max: 3 }), fc.integer({ min: 3, max: 10 }), fc.integer({ min: 3, max: 10 }))
  .chain(([world, width, height]) => {
    const row = fc.string({
      unit: fc.constantFrom(...'..........##rrbbyypog'),
      minLength: width,
      maxLength: width,
    });
    return fc
      .array(row, { minLength: height, maxLength: height })
      .map((rows) => layoutFromSketch(world, rows));
  })
  .filter((layout) => layout.blocks.length > 0);
