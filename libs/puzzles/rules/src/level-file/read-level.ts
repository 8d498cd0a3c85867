import type { Draft, Layout, Level } from '../level';
import { PUZZLE_RULESET } from '../ruleset';
import type { Field } from './field';
import { layoutFrom } from './parse-layout';
import { readPuzzleFile } from './read-file';
import type { FileReading } from './reading';

const { maxOrdinal, maxMoves, maxIdLength, maxTitleLength, maxHints, maxHintLength } = PUZZLE_RULESET;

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
