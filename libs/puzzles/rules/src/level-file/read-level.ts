import { sameCell } from '../board';
import { COLORS } from '../colors';
import type { Cell, Draft, Layout, Level, PlacedBlock } from '../level';
import { PUZZLE_RULESET } from '../ruleset';
import type { Field } from './field';
import { readPuzzleFile, type FileReading } from './read-file';

const { minSide, maxSide, maxOrdinal, maxMoves, maxIdLength, maxTitleLength, maxHints, maxHintLength } =
  PUZZLE_RULESET;

/** Reads a level from a file's bytes, its text or its parsed value. `file` names it in a problem. */
export function readLevel(source: unknown, file: string): FileReading<Level> {
  return readPuzzleFile(source, file, levelFrom);
}

/** Like `readLevel` for a draft, which needs no id, level number or par. */
export function readLayout(source: unknown, file: string): FileReading<Layout> {
  return readPuzzleFile(source, file, layoutFrom);
}

/** Like `readLayout`, and keeps whichever of the title, the hints and the par the file has. */
export function readDraft(source: unknown, file: string): FileReading<Draft> {
  return readPuzzleFile(source, file, (root) => {
    const layout = layoutFrom(root);
    const par = root.get('par');
    return {
      ...layout,
      title: root.get('title').text(maxTitleLength),
      hints: hintsFrom(root.get('hints')),
      ...(!par.isAbsent && { par: par.integer(1, maxMoves) }),
    };
  });
}

function levelFrom(root: Field): Level {
  const { world, ...layout } = layoutFrom(root);
  const id = root.get('id');
  const title = root.get('title').text(maxTitleLength);
  return {
    id: id.text(maxIdLength) || id.refuse('expected a name such as "w2_07"'),
    world,
    level: root.get('level').integer(0, maxOrdinal),
    ...(title && { title }),
    ...layout,
    objective: { type: 'clear_all' },
    par: root.get('par').integer(1, maxMoves),
    hints: hintsFrom(root.get('hints')),
  };
}

function hintsFrom(hints: Field): string[] {
  return (hints.isText ? [hints] : hints.list(maxHints))
    .map((hint) => hint.text(maxHintLength))
    .filter(Boolean);
}

function layoutFrom(root: Field): Layout {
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
