import { readdirSync, statSync } from 'node:fs';
import { join } from 'node:path';
import { eventually } from '@parlor/testbed';
import { openEmbedded } from '../database/open-embedded';

// PGlite does not load inside Jest, so embedded.spec.ts runs this as a program.

const folder = process.argv[2] ?? '';

const megabytesIn = (part: string): number =>
  readdirSync(join(folder, part), { recursive: true, encoding: 'utf8' }).reduce(
    (sum, name) => sum + statSync(join(folder, part, name)).size / 2 ** 20,
    0,
  );

/** Passes 100 MB through a table that keeps one row in a thousand, and prints what the folder then holds. */
async function churn(): Promise<void> {
  const database = await openEmbedded(folder, console.error);
  const { pool } = database;
  const before = megabytesIn('base');
  await pool.query('CREATE TABLE outbox (id int PRIMARY KEY, event text)');
  await pool.query(`INSERT INTO outbox SELECT n, repeat('x', 1000) FROM generate_series(1, 100000) AS n`);
  await pool.query('DELETE FROM outbox WHERE id % 1000 <> 0');
  const sizes = (): { tablesMb: number; logMb: number } => ({
    tablesMb: megabytesIn('base') - before,
    logMb: megabytesIn('pg_wal'),
  });
  const peak = sizes();
  await eventually(() => {
    if (sizes().tablesMb > peak.tablesMb / 2 || sizes().logMb >= peak.logMb)
      throw new Error(JSON.stringify(sizes()));
  });
  console.log(
    JSON.stringify({ peak, after: sizes(), rows: (await pool.query('SELECT FROM outbox')).rowCount }),
  );
  await database.close();
}

void churn();
