import { readdirSync, readFileSync } from 'node:fs';
import * as contracts from '@parlor/contracts';

const { BEHIND_THE_GATEWAY, ping, publishedEventsOf } = contracts;
const exported: Record<string, any> = contracts;
const page = readFileSync('docs/architecture.md', 'utf8');

const pathsIn = (folder: string) =>
  readdirSync(folder, { recursive: true, encoding: 'utf8' }).map((name) => `${folder}/${name}`);

const filesOf = (service: string) =>
  pathsIn(`apps/${service}/src`)
    .filter((path) => path.endsWith('.ts') && !/\.spec\.ts$|testing\//.test(path))
    .map((path) => readFileSync(path, 'utf8'));

const found = (text: string, pattern: RegExp) => [...text.matchAll(pattern)].map(([, part]) => part!);
const setOf = (names: string[]) => [...new Set(names)].sort();

/** A service can call only an endpoint that it imports, so each use counts but `@Answers`, `typeof` and `.name`. */
function endpointsUsedIn(file: string) {
  const rest = file.replace(/^import [^;]*;|@Answers\(\w+\)|typeof \w+|\w+\.name\b/gm, '');
  return found(file, /^import ([^;]*) from '@parlor\/contracts';/gm).flatMap((imports) => {
    if (/\*|\baddressedTo\b|\broutedEndpoints\b/.test(imports))
      throw new Error(`Cannot tell what ${imports} calls.`);
    return [...imports.matchAll(/(\w+)(?: as (\w+))?/g)]
      .filter(([, name, alias = name]) => exported[name!]?.reply && new RegExp(`\\b${alias}\\b`).test(rest))
      .map(([, name]) => exported[name!]);
  });
}

const servicesCalledBy = (caller: string, files = filesOf(caller)) =>
  setOf(
    files
      .flatMap(endpointsUsedIn)
      .filter((endpoint) => endpoint !== ping && endpoint.service !== caller)
      .map(({ service }) => service),
  );

/** The calls that go to a service which is not further down the list. */
const callsUpwards = (graph: [string, string[]][]) =>
  graph.flatMap(([caller, called], row) =>
    called
      .filter((name) => !graph.slice(row + 1).some(([below]) => below === name))
      .map((name) => `${caller} calls ${name}`),
  );

/** The names in backticks in each cell of the first table under a heading. */
function tableUnder(heading: string) {
  const [table = ''] = page.slice(page.indexOf(`# ${heading}\n`)).match(/(^\|.*\n)+/m) ?? [];
  const rows = table.trim().split('\n').slice(2);
  return rows.map((row) =>
    row
      .split('|')
      .slice(1)
      .map((cell) => found(cell, /`([^`]+)`/g)),
  );
}

describe('calls between services', () => {
  const documented = tableUnder('Who calls whom').map(([caller, called]): [string, string[]] => [
    caller![0]!,
    setOf(called!),
  ]);

  it('are those in docs/architecture.md', () => {
    const inCode = BEHIND_THE_GATEWAY.map((service) => [service, servicesCalledBy(service)]);
    expect(Object.fromEntries(inCode)).toEqual(Object.fromEntries(documented));
  });

  it('go one way', () => {
    expect(callsUpwards(documented)).toEqual([]);
  });

  it('would be found out if accounts called matchmaking', () => {
    const planted = `import { getQueue as ask } from '@parlor/contracts';\nconst later = [ask];`;
    const graph = documented.map(([name, called]): [string, string[]] => [
      name,
      name === 'accounts' ? servicesCalledBy(name, [planted]) : called,
    ]);
    expect(callsUpwards(graph)).toEqual(['accounts calls matchmaking']);
  });
});

describe('docs/architecture.md', () => {
  it('lists every published event, with its publisher and all who hear it', () => {
    const heard = BEHIND_THE_GATEWAY.map((service) => ({
      service,
      events: found(filesOf(service).join('\n'), /@Hears\((\w+)\)/g).map((name) => exported[name]),
    }));
    const inCode = BEHIND_THE_GATEWAY.flatMap(publishedEventsOf).map((event) => {
      const hearers = heard.filter(({ events }) => events.includes(event)).map(({ service }) => service);
      return `${event.type} from ${event.source} to ${setOf(hearers)}`;
    });
    const documented = tableUnder('Published events').map(
      ([type, source, hearers]) => `${type} from ${source} to ${setOf(hearers!)}`,
    );
    expect(documented.sort()).toEqual(inCode.sort());
  });

  it('names only files that there are in its diagrams', () => {
    const diagrams = found(page, /```mermaid([^`]*)```/g).join();
    const named = found(diagrams, /([\w./-]+\.tsx?)\b/g);
    expect(named.length).toBeGreaterThan(10);
    const paths = ['apps', 'libs'].flatMap(pathsIn);
    expect(named.filter((name) => !paths.some((path) => path.endsWith(`/${name}`)))).toEqual([]);
  });
});
