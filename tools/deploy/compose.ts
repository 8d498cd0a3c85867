import assert from 'node:assert/strict';
import { existsSync, mkdirSync, readdirSync, readFileSync, statSync } from 'node:fs';
import { join } from 'node:path';
import { parse } from 'yaml';
import { type Container, mapValues, type Texts } from './container';
import { run } from './programs';

export interface ComposeService {
  image: string;
  build?: { context: string; dockerfile: string };
  command?: string[] | null;
  environment?: Texts;
  expose?: string[];
  ports?: { target: number }[];
  tmpfs?: string[];
  volumes?: { type: string; source: string; target: string; read_only?: boolean }[];
  depends_on?: Record<string, { condition: string }>;
  healthcheck?: { test: string[] };
}

export type Compose = Record<string, ComposeService>;

/** The file as Compose itself understands it, without a developer's own `.env`. */
export async function readCompose(file = 'docker-compose.yml', input?: string): Promise<Compose> {
  const args = ['-f', file, '--env-file', '/dev/null', '--profile', '*', 'config', '--format', 'json'];
  const json = await run(['docker-compose', ...args], { input, env: { PATH: process.env.PATH } });
  return (JSON.parse(json.replaceAll('$$', () => '$')) as { services: Compose }).services;
}

/** What Compose's own validation lets pass. */
export function* composeFaults(compose: Compose): Iterable<string> {
  for (const [name, { build, volumes = [], depends_on = {} }] of Object.entries(compose)) {
    const paths = volumes.filter(({ type }) => type === 'bind').map(({ source }) => source);
    if (build) paths.push(join(build.context, build.dockerfile));
    for (const path of paths) if (!existsSync(path)) yield `${name} needs ${path}, which does not exist.`;
    for (const [other, { condition }] of Object.entries(depends_on))
      if (condition === 'service_healthy' && !compose[other]?.healthcheck)
        yield `${name} waits for ${other}, which has no health check.`;
  }
}

const filesIn = (folder: string, as: string): Texts =>
  Object.fromEntries(
    readdirSync(folder, { recursive: true, encoding: 'utf8' })
      .filter((name) => statSync(join(folder, name)).isFile())
      .map((name) => [`${as}/${name}`, readFileSync(join(folder, name), 'utf8')]),
  );

/** Runs the `secrets` service twice, and gives the folder of each volume that it fills. */
export async function generateSecrets({ secrets }: Compose, folder: string): Promise<Texts> {
  const volumes = Object.fromEntries(
    (secrets?.volumes ?? []).map(({ source, target }) => [source, join(folder, target)]),
  );
  const generate = async (): Promise<string[]> => {
    for (const path of Object.values(volumes)) mkdirSync(path, { recursive: true });
    await run((secrets?.command ?? []).map((word) => word.replaceAll('/secrets', join(folder, 'secrets'))));
    return Object.values(volumes).flatMap((path) => Object.values(filesIn(path, '')));
  };
  const first = await generate();
  assert.equal(
    new Set(first.filter((secret) => secret.length >= 64)).size,
    first.length,
    'Secrets are short or alike.',
  );
  assert.ok(first.join() === (await generate()).join(), 'A second start changed the secrets.');
  return volumes;
}

function scrapedPort(service: string): number | undefined {
  type Config = { scrape_configs: { dns_sd_configs: { names: string[]; port: number }[] }[] };
  const { scrape_configs } = parse(readFileSync('observability/prometheus.yml', 'utf8')) as Config;
  return scrape_configs.flatMap((job) => job.dns_sd_configs).find(({ names }) => names.includes(service))
    ?.port;
}

function containerOf(name: string, service: ComposeService, secrets: Texts): Container {
  const [files, folders]: [Texts, string[]] = [{}, [...(service.tmpfs ?? [])]];
  for (const { type, source, target } of service.volumes ?? []) {
    if (secrets[source]) Object.assign(files, filesIn(secrets[source], target));
    else if (type !== 'bind') folders.push(target);
    else if (statSync(source).isFile()) files[target] = readFileSync(source, 'utf8');
    else Object.assign(files, filesIn(source, target));
  }
  const [form, ...test] = service.healthcheck?.test ?? [];
  const probes = [...test.join(' ').matchAll(/http:\/\/127\.0\.0\.1:(\d+)([\w/]+)/g)].map(
    ([, port, path = '']) => ({ port: Number(port), path }),
  );
  const published = (service.ports ?? []).map(({ target }) => target);
  const ports = [
    ...new Set([...published, ...(service.expose ?? []).map(Number), ...probes.map(({ port }) => port)]),
  ];
  return {
    name,
    image: service.image,
    command: service.command ?? [],
    env: mapValues(service.environment ?? {}, String),
    secretEnv: [],
    files,
    folders,
    ports,
    addresses: Object.fromEntries(ports.map((port) => [`${name}:${port}`, port])),
    probes,
    healthCommand: form === 'CMD-SHELL' ? ['sh', '-c', ...test] : form ? test : undefined,
    metricsPort: scrapedPort(name),
    publicPort: published[0],
  };
}

/** Those of every profile, once the secrets have been made. */
export const composeContainers = (compose: Compose, secrets: Texts): Container[] =>
  Object.entries(compose)
    .filter(([name]) => name !== 'secrets')
    .map(([name, service]) => containerOf(name, service, secrets));
