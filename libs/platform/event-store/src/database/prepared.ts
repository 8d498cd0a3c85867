import { createHash } from 'node:crypto';
import type { QueryResult } from 'pg';
import type { EntityManager } from 'typeorm';
import type { Connection } from './connection';

/** A plan that was made while a table was small would go on reading all of it. */
const PLANS_KEPT_MS = 1000;

const names = new Map<string, string>();
const plannedAt = new WeakMap<Connection, number>();

/** Made from the text, so that a name means the same in every process. */
function nameOf(text: string): string {
  const name = names.get(text) ?? createHash('sha256').update(text).digest('base64url');
  names.set(text, name);
  return name;
}

/** Shares the round trip of the statement that follows, which also meets any failure. */
function renewPlans(connection: Connection): void {
  const now = performance.now();
  if (now - (plannedAt.get(connection) ?? -Infinity) < PLANS_KEPT_MS) return;
  plannedAt.set(connection, now);
  connection.query<Promise<unknown>>('DISCARD PLANS').catch(() => undefined);
}

/** TypeORM has no prepared statements, so this speaks to its connection. Behind a pooler nothing is prepared. */
export async function insertPrepared<Row extends object>(
  sql: EntityManager,
  text: string,
  values: unknown[],
): Promise<Row[]> {
  const runner = sql.queryRunner ?? sql.dataSource.createQueryRunner();
  try {
    const connection = (await runner.connect()) as Connection;
    const name = connection.keepsStatements ? nameOf(text) : undefined;
    if (name) renewPlans(connection);
    return (await connection.query<Promise<QueryResult<Row>>>({ name, text, values })).rows;
  } finally {
    if (!sql.queryRunner) await runner.release();
  }
}
