import { DAY_MS } from '@parlor/formats';
import { BEHIND_THE_GATEWAY, getOverview, markSimulated } from '@parlor/contracts';
import type { Database } from '@parlor/event-store';
import { Rpc } from '@parlor/messaging';
import { type Platform, type RunningService, StartupError } from '@parlor/service-kit';
import { loadService } from '../servers/services';
import { withPlatform } from '../servers/with-platform';
import { playDay } from './play-day';
import { type DemoSize, type Persona, population } from './population';
import { simulateClock } from './simulated-clock';
import { until } from '../until';
import { Visitor } from './visitor';

const EVENING = 0.75;
const NOBODY = { playerId: null, input: {} };

async function finds({ pool }: Database, query: string): Promise<boolean> {
  return (await pool.query(`${query} LIMIT 1`)).rows.length > 0;
}

/** It asks before any migration, so that a refusal leaves the installation as it was. */
async function refuseUnlessEmpty(database: Database): Promise<void> {
  const hasLog = await finds(database, `SELECT 1 WHERE to_regclass('accounts.events') IS NOT NULL`);
  if (hasLog && (await finds(database, `SELECT 1 FROM accounts.events WHERE stream LIKE 'player:%'`)))
    throw new StartupError(
      'This installation has had players, and the demo fills only an empty one. Set DATA_DIR to a new folder, or DATABASE_URL to a new database.',
    );
  const others = `SELECT 1 FROM pg_stat_activity
    WHERE application_name = 'parlor' AND datname = current_database() AND pid <> pg_backend_pid()`;
  if (await finds(database, others))
    throw new StartupError('Parlor is running on this database. Stop it while the demo fills it.');
}

/** Sets the clock to the first evening, and returns the means to move it to a later one. */
function simulateDays(days: number): (day: number) => void {
  const now = Date.now();
  const eveningOf = (day: number): number => {
    const midnight = now - (now % DAY_MS) - (days - 1 - day) * DAY_MS;
    return midnight + EVENING * Math.min(DAY_MS, now - midnight);
  };
  const moveClockTo = simulateClock(eveningOf(0));
  return (day) => moveClockTo(eveningOf(day));
}

async function playWeeks(
  rpc: Rpc,
  database: Database,
  size: DemoSize,
  moveTo: (day: number) => void,
): Promise<void> {
  const unheard = BEHIND_THE_GATEWAY.map((name) => `SELECT 1 FROM ${name}.outbox`).join(' UNION ALL ');
  const [personas, joined] = [population(size), new Map<Persona, Visitor>()];
  for (let day = 0; day < size.days; day++) {
    moveTo(day);
    const visitors: Visitor[] = [];
    for (const persona of personas.filter(({ visits }) => visits.includes(day))) {
      const visitor = joined.get(persona) ?? (await Visitor.join(rpc, persona));
      joined.set(persona, visitor);
      visitors.push(visitor);
    }
    await playDay(visitors, day);
    await until('the services to hear every event', async () => !(await finds(database, unheard)));
    console.log(`Day ${day + 1} of ${size.days}: ${visitors.length} played`);
  }
}

async function fill(platform: Platform, size: DemoSize): Promise<void> {
  // Before the embedded database starts, because its timers cannot follow a clock that goes back.
  const moveTo = simulateDays(size.days);
  const database = await platform.database();
  await refuseUnlessEmpty(database);
  const running: RunningService[] = [];
  for (const name of BEHIND_THE_GATEWAY) running.push(await (await loadService[name]()).launch(platform));
  const rpc = new Rpc(await platform.bus());
  try {
    // First, so that a demo cut short is marked too.
    await rpc.call(markSimulated, NOBODY);
    for (const { jobs } of running) jobs.start();
    await playWeeks(rpc, database, size, moveTo);
    const { players, battlesFinished, puzzlesSolved } = await rpc.call(getOverview, NOBODY);
    console.log(
      `Simulated ${players} players, ${battlesFinished} battles and ${puzzlesSolved} solved puzzles.`,
    );
    console.log('Start Parlor with the same settings, and open /admin.');
  } finally {
    await Promise.all(running.map(({ jobs }) => jobs.stop()));
    for (const service of running) await service.close();
  }
}

/** Only the database is the installation's. The bus is this process's own, so nothing outside meets its clock. */
export const runDemo = (size: DemoSize): Promise<never> =>
  withPlatform('error', (platform) => fill(platform, size), { NATS_URL: undefined, REDIS_URL: undefined });
