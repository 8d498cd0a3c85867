import { DIRECTIONS } from '@parlor/puzzle-rules';
import { BlockList, isPrimary, type PackedBoard } from './packed-board';

export const HOPELESS = -1;

// A set of colours has the bit `1 << code` for each.
const PRIMARY_SET = (1 << 1) | (1 << 2) | (1 << 4);
const SECONDARY_CODES = [3, 5, 6];

/**
 * Never more than the moves that a state still needs. It adds two kinds of move:
 *
 * Collisions. Each secondary colour with an odd count needs a merge, and the rest go two at a time.
 *
 * Slides that hit nothing. A collision puts no block on a new cell, so a block with no possible
 * partner in its row or column, between walls, is "stranded" until one of the blocks it vanishes
 * with slides. One slide rescues two stranded blocks at most, or three if they are two primaries
 * and their secondary.
 */
export class LowerBound {
  private readonly blocks: BlockList;
  /** For each cell, the id of its stretch of row and of column between walls. */
  private readonly rows: Uint8Array;
  private readonly columns: Uint8Array;
  /** For each stretch, the colours in it, and in the next byte those in it twice. */
  private readonly colors: Uint16Array;
  private readonly partners: Uint8Array;

  constructor(private readonly packed: PackedBoard) {
    const { width, height, blocks, merging } = packed.board;
    const cells = width * height;
    this.blocks = new BlockList(blocks.length);
    this.rows = stretches(packed, DIRECTIONS.indexOf('left'), 0);
    this.columns = stretches(packed, DIRECTIONS.indexOf('up'), cells);
    this.colors = new Uint16Array(cells * 2);
    this.partners = new Uint8Array(7).map((_, code) => (merging ? mergingPartners(code) : 1 << code));
  }

  /** The bound for the packed board's current state, whose start passed the parity test. */
  estimate(): number {
    this.blocks.unpack(this.packed.state);
    const { count, codes } = this.blocks;
    let present = 0;
    let odd = 0;
    for (let block = 0; block < count; block++) {
      const bit = 1 << (codes[block] ?? 0);
      present |= bit;
      odd ^= bit;
    }

    // No move changes the parity test's sums, so only a needed primary can go missing.
    let merges = 0;
    for (const code of SECONDARY_CODES) {
      if ((odd & (1 << code)) === 0) continue;
      if ((ingredients(code) & ~present) !== 0) return HOPELESS;
      merges++;
    }
    return ((count + merges) >> 1) + this.slidesNeeded();
  }

  private slidesNeeded(): number {
    const { colors, rows, columns } = this;
    const { count, cells, codes } = this.blocks;
    for (let block = 0; block < count; block++) {
      const cell = cells[block] ?? 0;
      colors[rows[cell] ?? 0] = colors[columns[cell] ?? 0] = 0;
    }
    for (let block = 0; block < count; block++) {
      const cell = cells[block] ?? 0;
      this.note(rows[cell] ?? 0, 1 << (codes[block] ?? 0));
      this.note(columns[cell] ?? 0, 1 << (codes[block] ?? 0));
    }

    let primaries = 0;
    let secondaries = 0;
    for (let block = 0; block < count; block++) {
      const cell = cells[block] ?? 0;
      const code = codes[block] ?? 0;
      const inLine = (colors[rows[cell] ?? 0] ?? 0) | (colors[columns[cell] ?? 0] ?? 0);
      const others = (inLine & ~(1 << code)) | (inLine >> 8);
      if ((others & (this.partners[code] ?? 0)) !== 0) continue;
      if ((PRIMARY_SET & (1 << code)) !== 0) primaries++;
      else secondaries++;
    }
    const triples = secondaries < primaries >> 1 ? secondaries : primaries >> 1;
    return (primaries + secondaries - triples + 1) >> 1;
  }

  private note(stretch: number, bit: number): void {
    const seen = this.colors[stretch] ?? 0;
    this.colors[stretch] = seen | bit | ((seen & bit) << 8);
  }
}

function ingredients(secondary: number): number {
  const first = secondary & -secondary;
  return (1 << first) | (1 << (secondary ^ first));
}

/** The colours on whose cell a block's partner can stand, now or after a merge. */
function mergingPartners(code: number): number {
  return isPrimary(code) ? PRIMARY_SET : (1 << code) | ingredients(code);
}

function stretches({ next }: PackedBoard, backwards: number, firstId: number): Uint8Array {
  const ids = new Uint8Array(next.length / 4);
  for (let cell = 0; cell < ids.length; cell++) {
    const before = next[cell * 4 + backwards] ?? -1;
    ids[cell] = before < 0 ? firstId + cell : (ids[before] ?? 0);
  }
  return ids;
}
