import type { Level } from '../level';

/** The text of a clean level file, with a line for each block, wall and hint. */
export function writeLevel(level: Level): string {
  const fields = {
    id: JSON.stringify(level.id),
    world: level.world,
    level: level.level,
    title: level.title ? JSON.stringify(level.title) : undefined,
    grid: `{ "width": ${level.grid.width}, "height": ${level.grid.height} }`,
    blocks: list(level.blocks.map(({ x, y, color }) => `{ "x": ${x}, "y": ${y}, "color": "${color}" }`)),
    walls: list(level.walls.map(({ x, y }) => `{ "x": ${x}, "y": ${y} }`)),
    objective: `{ "type": "${level.objective.type}" }`,
    par: level.par,
    hints: list(level.hints.map((hint) => JSON.stringify(hint))),
  };
  const lines = Object.entries(fields).flatMap(([name, json]) =>
    json === undefined ? [] : `  "${name}": ${json}`,
  );
  return `{\n${lines.join(',\n')}\n}\n`;
}

function list(entries: readonly string[]): string {
  return entries.length < 2 ? `[${entries.join('')}]` : `[\n    ${entries.join(',\n    ')}\n  ]`;
}
