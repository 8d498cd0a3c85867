import { once } from 'node:events';
import { openEmbedded } from '../database/open-embedded';

// PGlite does not load inside Jest, so embedded.spec.ts runs this as a program.

/** Once told that the disk is full, makes Postgres write its log until it cannot. */
async function overflow(): Promise<void> {
  const { pool } = await openEmbedded(process.argv[2] ?? '', () => undefined);
  const told = once(process, 'SIGUSR2');
  const alive = setInterval(() => undefined, 1000);
  console.log('open');
  await told;
  clearInterval(alive);
  for (let megabytes = 1; ; megabytes++) {
    await pool.query(`SELECT pg_logical_emit_message(true, 'filler', repeat('x', 1 << 20))`);
    console.log(`wrote ${megabytes} MB`);
  }
}

void overflow();
