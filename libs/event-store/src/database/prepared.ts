import type { PoolClient } from 'pg';
import type { EntityManager } from 'typeorm';

const names = new Map<string, string>();

/**
 * TypeORM has no prepared statements, so this speaks to its connection directly. It is for inserts only:
 * the plan kept for a search could date from when its table was small.
 */
export async function insertPrepared<Row extends object>(
  sql: EntityManager,
  text: string,
  values: unknown[],
): Promise<Row[]> {
  const name = names.get(text) ?? `insert_${names.size}`;
  names.set(text, name);
  const runner = sql.queryRunner ?? sql.dataSource.createQueryRunner();
  try {
    const client = (await runner.connect()) as PoolClient;
    return (await client.query<Row>({ name, text, values })).rows;
  } finally {
    if (!sql.queryRunner) await runner.release();
  }
}
