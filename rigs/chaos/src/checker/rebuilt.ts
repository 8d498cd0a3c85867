import { BEHIND_THE_GATEWAY, type ServiceName } from '@parlor/contracts';
import { type Cluster, runParlor } from '@parlor/testbed';
import { query } from './database';

/** The log itself, and the tables that running services keep changing by themselves. */
const NOT_PROJECTED = ['events', 'subscriptions', 'outbox', 'uptime', 'sessions'];

async function rowsOf(cluster: Cluster, service: ServiceName): Promise<Set<string>> {
  const tables = await query<{ name: string }>(
    cluster,
    'SELECT relname AS name FROM pg_stat_user_tables WHERE schemaname = $1 AND relname <> ALL($2)',
    [service, NOT_PROJECTED],
  );
  const dumps = tables.map(
    ({ name }) =>
      `SELECT '${service}.${name} ' || to_jsonb(whole)::text AS text FROM ${service}.${name} AS whole`,
  );
  return new Set((await query<{ text: string }>(cluster, dumps.join(' UNION ALL '))).map(({ text }) => text));
}

export async function rebuild(cluster: Cluster, service: ServiceName): Promise<void> {
  const { code, stderr } = await runParlor(['rebuild', service], cluster.settings);
  if (code !== 0) throw new Error(`Could not rebuild ${service}: ${stderr}`);
}

/** Runs `parlor rebuild`, and names each row that it changed. */
export async function rebuiltDifferences(
  cluster: Cluster,
  services: readonly ServiceName[] = BEHIND_THE_GATEWAY,
): Promise<string[]> {
  const compare = async (service: ServiceName): Promise<string[]> => {
    const before = await rowsOf(cluster, service);
    await rebuild(cluster, service);
    const after = await rowsOf(cluster, service);
    return [
      ...[...before].filter((row) => !after.has(row)).map((row) => `A rebuild took away ${row}`),
      ...[...after].filter((row) => !before.has(row)).map((row) => `A rebuild added ${row}`),
    ];
  };
  return (await Promise.all(services.map((service) => compare(service).catch(String)))).flat();
}
