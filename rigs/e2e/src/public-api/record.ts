import { writeFileSync } from 'node:fs';
import { currentSurface } from './surface';

/** One line for each name and route, so that a change reads well in a diff. */
export async function recordSurface(origin: string, path: string) {
  const { names, exchanges } = await currentSurface(origin);
  const lines = Object.entries(exchanges).map((pair) => pair.map((part) => JSON.stringify(part)).join(':'));
  writeFileSync(
    path,
    `{"names":${JSON.stringify(names, null, 1)},\n"exchanges":{\n${lines.join(',\n')}\n}}\n`,
  );
}
