import { accessSync, constants, existsSync, statSync } from 'node:fs';
import { dirname, resolve } from 'node:path';
import { type Database, freeMegabytes, findGaps, schemaState, SchemaTooNew } from '@parlor/event-store';
import { causeOf, embeddedDatabaseIn, type Platform, succeeds } from '@parlor/service-kit';
import type { DataSource } from 'typeorm';
import { openInstallation } from '../data/installation';
import { type Finding, type Findings, isOlder, ok, problem, warning } from './finding';
import { checkStandby } from './standby';

const OLDEST_POSTGRES = '15';
const MAX_SKEW_MS = 2000;
const MAX_SHARE_OF_CONNECTIONS = 0.8;
const MIN_FREE_MB = 200;

async function* checkServer(database: Database, title: string): Findings {
  const { pool } = database;
  const { rows } = await pool.query<{ name: string; setting: string }>(
    'SELECT name, setting FROM pg_settings',
  );
  const value = (name: string): string => rows.find((row) => row.name === name)?.setting ?? '';
  const [version = ''] = value('server_version').split(' ');
  yield isOlder(version, OLDEST_POSTGRES)
    ? problem(`${title} is Postgres ${version}: upgrade it to ${OLDEST_POSTGRES} or later.`)
    : ok(`${title} is Postgres ${version}.`);
  for (const name of ['fsync', 'synchronous_commit']) {
    if (value(name) === 'off')
      yield problem(`${title} could lose a confirmed move in a crash: turn ${name} on.`);
  }
  if (value('transaction_read_only') === 'on')
    yield problem(`${title} is read-only: use the primary server.`);
  else {
    const standby = await checkStandby(database, title);
    yield standby;
    if (standby.level !== 'problem' && !(await database.canWrite()))
      yield problem(`${title} takes no writes: see whether its disk is full.`);
  }
  if (value('server_encoding') !== 'UTF8')
    yield problem(`${title} is encoded as ${value('server_encoding')}: create it with ENCODING 'UTF8'.`);

  const askedAt = Date.now();
  const load = await pool.query<{ now: Date; used: number }>(
    'SELECT clock_timestamp() AS now, sum(numbackends)::int AS used FROM pg_stat_database',
  );
  for (const { now, used } of load.rows) {
    if (now.getTime() < askedAt - MAX_SKEW_MS || now.getTime() > Date.now() + MAX_SKEW_MS)
      yield warning(`${title} and this machine disagree about the time: run NTP on both.`);
    if (used > MAX_SHARE_OF_CONNECTIONS * Number(value('max_connections')))
      yield warning(
        `${title} has ${used} of ${value('max_connections')} connections in use: raise max_connections.`,
      );
  }
}

async function* checkSchema(dataSource: DataSource, service: string, title: string): Findings {
  const { pending, unknown, breaking } = await schemaState(dataSource, service);
  if (breaking.length > 0) return yield problem(new SchemaTooNew(title, breaking).message);
  if (unknown.length > 0)
    yield warning(`A newer version has added to the ${title} schema: finish the upgrade.`);
  if (pending.length > 0)
    return yield warning(`The ${title} schema is not up to date: run "parlor migrate".`);
  const gaps = await findGaps(dataSource, service);
  if (gaps.length > 0)
    yield problem(
      `Streams with a gap in the log of ${title}: ${gaps.length}, such as ${gaps[0]?.stream}. Run "parlor repair ${service}".`,
    );
  const [{ parked, late }] = await dataSource.query<[{ parked: number; late: number }]>(
    `SELECT (SELECT count(*)::int FROM ${service}.parked_events) AS parked,
       (SELECT count(*)::int FROM ${service}.outbox WHERE (event->>'at')::timestamptz < now() - interval '1 minute') AS late`,
  );
  if (parked > 0)
    yield warning(`Events parked in ${title}: ${parked}. Fix the cause and retry them: see docs/running.md.`);
  if (late > 0)
    yield warning(
      `Events over a minute old in the outbox of ${title}: ${late}. See that it runs and reaches NATS.`,
    );
}

/** Returns whether there is a database that can be opened. */
async function* checkDataFolder(platform: Platform): AsyncGenerator<Finding, boolean> {
  const folder = resolve(platform.settings.DATA_DIR);
  let nearest = folder;
  while (!existsSync(nearest)) nearest = dirname(nearest);
  try {
    if (!statSync(nearest).isDirectory()) throw new Error(`${nearest} is a file`);
    accessSync(nearest, constants.W_OK);
  } catch (error) {
    yield problem(`Parlor cannot write to ${folder} (${causeOf(error)}): set another DATA_DIR.`);
    return false;
  }
  const freeMb = freeMegabytes(nearest);
  if (freeMb < MIN_FREE_MB) yield warning(`Only ${freeMb} MB are free for ${folder}: make room.`);
  if (!existsSync(embeddedDatabaseIn(folder))) {
    yield ok(`Embedded. The first start will create it in ${folder}.`);
    return false;
  }
  const isFree = await succeeds(platform.dataFolder());
  yield ok(`Embedded, in ${folder}.${isFree ? '' : ' It is in use, so its schemas were not checked.'}`);
  return isFree;
}

export async function* checkDatabases(platform: Platform): Findings {
  if (platform.settings.DATABASE_URL) yield* checkServer(await platform.database(), 'DATABASE_URL');
  else if (!(yield* checkDataFolder(platform))) return;
  for (const [index, database] of (await platform.furtherDatabases()).entries())
    yield* checkServer(database, `Battle database ${index + 1}`);
  let isSound = true;
  for (const { service, dataSources } of await openInstallation(platform)) {
    for (const [number, dataSource] of dataSources.entries()) {
      const title = number > 0 ? `${service} (database ${number})` : service;
      for await (const finding of checkSchema(dataSource, service, title)) {
        isSound = false;
        yield finding;
      }
    }
  }
  if (isSound) yield ok('Every schema is up to date, no log has a gap, and no event is stuck.');
}
