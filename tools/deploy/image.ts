import { existsSync, mkdirSync, readFileSync, statSync } from 'node:fs';
import { basename, delimiter, dirname, join } from 'node:path';
import type { Texts } from './container';
import { run } from './programs';

/** What the Dockerfile's last stage leaves: its files under `root`, and how they are started. */
export interface Image {
  root: string;
  workdir: string;
  env: Texts;
  user: string;
  /** The user who made DATA_DIR, if anyone did. */
  dataOwner?: string;
  entrypoint: string[];
  command: string[];
  ports: number[];
}

/** The names that `.dockerignore` lets into the build. */
function buildContext(): string[] {
  const [first, ...rest] = readFileSync('.dockerignore', 'utf8').match(/^[^#\s].*/gm) ?? [];
  if (first !== '*' || rest.some((line) => !/^![\w.-]+$/.test(line)))
    throw new Error('.dockerignore must be "*" and then one "!name" a line.');
  return rest.map((line) => line.slice(1));
}

async function copy(words: string[], into: string, stages: Map<string, Promise<Image>>): Promise<void> {
  const from = /^--from=(.+)/.exec(words[0] ?? '')?.[1];
  const [sources, target] = [words.slice(from ? 1 : 0, -1), join(into, words.at(-1) ?? '')];
  const [stage, context] = [from ? await stages.get(from) : undefined, buildContext()];
  if (from && !stage) throw new Error(`No earlier stage is named ${from}.`);
  for (const source of sources) {
    if (!stage && source === '.') {
      await run(['cp', '-R', ...context, target]);
      continue;
    }
    const path = join(stage?.root ?? '.', source);
    if (!existsSync(path) || !(stage || context.includes(source.split('/')[0] ?? '')))
      throw new Error(`COPY finds no ${source}.`);
    const isFolder = statSync(path).isDirectory();
    const file = target.endsWith('/') ? join(target, basename(source)) : target;
    mkdirSync(isFolder ? target : dirname(file), { recursive: true });
    // Between stages, hard links save copying tens of thousands of files.
    await run(['cp', stage ? '-RPl' : '-R', ...(isFolder ? [`${path}/.`, target] : [path, file])]);
  }
}

async function replayStage(
  lines: string[],
  root: string,
  stages: Map<string, Promise<Image>>,
): Promise<Image> {
  const image: Image = { root, workdir: '/', env: {}, user: '0', entrypoint: [], command: [], ports: [] };
  // The checkout's own packages must not stand in for those of the image.
  const PATH = process.env.PATH?.split(delimiter)
    .filter((folder) => !folder.includes('node_modules'))
    .join(delimiter);
  for (const line of lines) {
    const [instruction, ...words] = line.split(/\s+/);
    const [rest, cwd] = [words.join(' '), join(root, image.workdir)];
    mkdirSync(cwd, { recursive: true });
    const DATA_DIR = image.env.DATA_DIR && join(root, image.env.DATA_DIR);
    const env = { ...process.env, PATH, npm_config_prefer_offline: 'true', ...image.env, DATA_DIR };
    if (instruction === 'RUN') await run(['sh', '-c', rest], { cwd, env });
    else if (instruction === 'COPY') await copy(words, cwd, stages);
    else if (instruction === 'WORKDIR') image.workdir = rest;
    else if (instruction === 'ENV')
      Object.assign(image.env, Object.fromEntries(words.map((pair) => pair.split('='))));
    else if (instruction === 'USER') image.user = rest;
    else if (instruction === 'EXPOSE') image.ports = words.map(Number);
    else if (instruction === 'ENTRYPOINT') image.entrypoint = JSON.parse(rest) as string[];
    else if (instruction === 'CMD') image.command = JSON.parse(rest) as string[];
    else throw new Error(`The replay does not know ${instruction}.`);
    if (DATA_DIR && existsSync(DATA_DIR)) image.dataOwner ??= image.user;
  }
  return image;
}

/** Follows the Dockerfile in empty folders, with this machine's Node in place of the base image. */
export async function replayDockerfile(folder: string): Promise<Image> {
  const stages = new Map<string, Promise<Image>>();
  const text = readFileSync('Dockerfile', 'utf8').replaceAll('\\\n', ' ');
  for (const [index, stage] of text
    .split(/^FROM /m)
    .slice(1)
    .entries()) {
    const [from = '', ...lines] = stage.match(/^[^#\s].*/gm) ?? [];
    const name = / AS (\S+)/.exec(from)?.[1] ?? String(index);
    stages.set(name, replayStage(lines, join(folder, `stage-${name}`), new Map(stages)));
  }
  await Promise.allSettled(stages.values());
  const image = (await Promise.all(stages.values())).at(-1);
  if (!image) throw new Error('The Dockerfile has no stage.');
  return image;
}

export function imageFaults({ root, workdir, user, dataOwner, ports, env }: Image): string[] {
  type Lock = { packages: Record<string, { dev?: boolean }> };
  const { packages } = JSON.parse(readFileSync('package-lock.json', 'utf8')) as Lock;
  const faults = Object.keys(packages)
    .filter((path) => packages[path]?.dev && existsSync(join(root, workdir, path)))
    .map((path) => `It holds ${path}, which is for development.`);
  if (!/^[1-9]\d*:[1-9]\d*$/.test(user)) faults.push(`USER ${user} is root, or not a number.`);
  if (dataOwner !== user)
    faults.push('Its user has not made DATA_DIR, so a volume there would belong to root.');
  if (ports.join() !== env.PORT) faults.push('EXPOSE is not the PORT.');
  return faults;
}
