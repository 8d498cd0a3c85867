import { readdirSync, readFileSync } from 'node:fs';
import { runParlor } from '@parlor/testbed';

const section = (help: string, title: string) =>
  new RegExp(`^${title}:\\n((?: .*\\n)*)`, 'm').exec(help)?.[1] ?? '';

/** Each command as `parlor deck check`, then again with each flag and each argument that it may be given. */
export async function commandsAndFlags(words: string[] = []): Promise<string[]> {
  const { stdout } = await runParlor([...words, '--help']);
  const command = ['parlor', ...words].join(' ');
  const flags = [...section(stdout, 'Options').matchAll(/^ {2}(?:-\w, )?(--[\w-]+)/gm)].map(
    ([, flag]) => flag,
  );
  const places = (stdout.split('\n')[0]!.match(/<[^>]+>|\[(?!options|command)[^\]]+\]/g) ?? []).flatMap(
    (place, at) =>
      place.startsWith('[') ? [`argument ${at + 1}`, `without argument ${at + 1}`] : [`argument ${at + 1}`],
  );
  const found = [command, ...[...flags, ...places].map((part) => `${command} ${part}`)];
  for (const [, inner] of section(stdout, 'Commands').matchAll(/^ {2}(?!help\b)([a-z]\S*)/gm))
    found.push(...(await commandsAndFlags([...words, inner!])));
  return found;
}

/** The keys of the schemas that the built product reads its settings with. */
export function settingNames(): string[] {
  const bundles = readdirSync('dist/server').filter((file) => file.endsWith('.mjs'));
  const code = bundles.map((file) => readFileSync(`dist/server/${file}`, 'utf8')).join('\n');
  const keys = code.matchAll(/\b([A-Z][A-Z_]{3,}): (?:z\d*\b|wholeNumber|oneOf|urlOf|serverUrl|secret)/g);
  return [...new Set([...keys].map(([, name]) => name!))].sort();
}
