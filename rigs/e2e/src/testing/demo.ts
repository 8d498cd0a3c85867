import { type Environment, runParlor } from '@parlor/testbed';

const LIMIT_MS = 600_000;

/** Enough days for each retention figure to have a sample, and few enough players to take seconds. */
export async function runSmallDemo(settings: Environment, { players = 20, days = 34 } = {}) {
  const finished = await runParlor(
    ['demo', '--players', `${players}`, '--days', `${days}`],
    settings,
    LIMIT_MS,
  );
  if (finished.code !== 0 || /"level":[56]0/.test(finished.stdout + finished.stderr))
    throw new Error(`The demo failed: ${finished.stdout}${finished.stderr}`);
}
