import { readdirSync, readFileSync } from 'node:fs';

export const PAGES = [
  'README.md',
  'CONTRIBUTING.md',
  ...readdirSync('docs').map((name) => `docs/${name}`),
].filter((page) => page.endsWith('.md'));

const FENCED = /^ *```(\w*)\n([^]*?)^ *```$/gm;

export const textOf = (page: string) => readFileSync(page, 'utf8');
export const proseOf = (page: string) => textOf(page).replace(FENCED, '');

export const examplesIn = (page: string, language: string) =>
  [...textOf(page).matchAll(FENCED)].filter((block) => block[1] === language).map((block) => block[2]!);

export const inlineCodeIn = (page: string) =>
  [...proseOf(page).matchAll(/`([^`\n]+)`/g)].map(([, code]) => code!);

/** The lines of its shell examples, without comments. */
export const commandsIn = (page: string) =>
  examplesIn(page, 'sh')
    .flatMap((block) => block.replace(/\\\n\s*/g, '').split('\n'))
    .map((line) => line.replace(/(^|\s)#\s.*/, '').trim())
    .filter(Boolean);

/** As GitHub makes them from headings. */
export const anchorsIn = (page: string) =>
  [...proseOf(page).matchAll(/^#+ (.*)/gm)].map(([, title]) =>
    title!
      .toLowerCase()
      .replace(/[^\w\- ]/g, '')
      .replaceAll(' ', '-'),
  );
