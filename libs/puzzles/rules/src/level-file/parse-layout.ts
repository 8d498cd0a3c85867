import { sameCell } from '../board';
import { COLORS } from '../colors';
import type { Cell, Layout, PlacedBlock } from '../level';
import { PUZZLE_RULESET } from '../ruleset';
import type { Field } from './field';
import { type FileReading, readingOf, rootOf } from './reading';

const { minSide, maxSide, maxOrdinal } = PUZZLE_RULESET;

/** Like `readLayout`, but not from bytes, so that the web client's first download needs no decoder. */
export function parseLayout(source: unknown, file: string): FileReading<Layout> {
  return readingOf(file, () => layoutFrom(rootOf(source)));
}

export function layoutFrom(root: Field): Layout {
  const grid = {
    width: root.get('grid').get('width').integer(minSide, maxSide),
    height: root.get('grid').get('height').integer(minSide, maxSide),
  };
  const world = root.get('world').integer(1, maxOrdinal);
  refuseOtherRules(root);
  const walls = wallsFrom(root.get('walls'), grid);
  return { world, grid, blocks: blocksFrom(root.get('blocks'), grid, walls), walls };
}

function refuseOtherRules(root: Field): void {
  const tiles = root.get('special_tiles');
  if (!tiles.isEmpty) tiles.refuse('special tiles are not supported');
  const objective = root.get('objective');
  if (!objective.isAbsent) (objective.isText ? objective : objective.get('type')).oneOf(['clear_all']);
}

function wallsFrom(list: Field, grid: Layout['grid']): Cell[] {
  return list
    .list(maxSide * maxSide)
    .map((wall) => cellFrom(wall, grid))
    .filter((wall, index, walls) => walls.findIndex((other) => sameCell(other, wall)) === index);
}

function blocksFrom(list: Field, grid: Layout['grid'], walls: readonly Cell[]): PlacedBlock[] {
  const blocks: PlacedBlock[] = [];
  for (const entry of list.list(maxSide * maxSide)) {
    const cell = cellFrom(entry, grid);
    const color = entry.get('color').oneOf(COLORS);
    const earlier = blocks.findIndex((block) => sameCell(block, cell));
    if (earlier >= 0) entry.refuse(`it stands on another block, ${list.path}[${earlier}]`);
    if (walls.some((wall) => sameCell(wall, cell))) entry.refuse('it stands on a wall');
    blocks.push({ ...cell, color });
  }
  return blocks.length > 0 ? blocks : list.refuse('a level needs at least one block');
}

function cellFrom(entry: Field, { width, height }: Layout['grid']): Cell {
  const why = ` to be on the ${width}×${height} grid`;
  return { x: entry.get('x').integer(0, width - 1, why), y: entry.get('y').integer(0, height - 1, why) };
}
