import { passesParity } from '@parlor/puzzle-rules';
import type { PackedBoard } from './packed-board';

/** Blocks never cross walls, so each walled-off part of the board must pass the parity test alone. */
export function everyRegionPassesParity({ board, next }: PackedBoard): boolean {
  let waiting = board.blocks;
  for (let first = waiting[0]; first; first = waiting[0]) {
    const region = new Set([first.y * board.width + first.x]);
    for (const cell of region) {
      for (let move = cell * 4; move < cell * 4 + 4; move++) {
        const beside = next[move] ?? -1;
        if (beside >= 0) region.add(beside);
      }
    }
    const blocks = waiting.filter(({ x, y }) => region.has(y * board.width + x));
    if (!passesParity({ blocks, merging: board.merging })) return false;
    waiting = waiting.filter((block) => !blocks.includes(block));
  }
  return true;
}
