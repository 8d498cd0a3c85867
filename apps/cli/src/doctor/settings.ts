import { existsSync } from 'node:fs';
import { SERVICES } from '@parlor/contracts';
import { causeOf, platformSettings, readSettings, type Settings } from '@parlor/service-kit';
import { z } from 'zod';
import { localOrigin } from '../local-origin';
import { checkPort } from '../servers/running';
import { loadService } from '../servers/services';
import { version } from '../version';
import { type Findings, isOlder, ok, problem, warning } from './finding';

const OLDEST_NODE = '20.19';

export async function* checkProgram(): Findings {
  const { node } = process.versions;
  yield isOlder(node, OLDEST_NODE)
    ? problem(`Node ${node} is too old: install ${OLDEST_NODE} or later.`)
    : ok(`Parlor ${version} on Node ${node}.`);
  if (!existsSync(new URL('../web/index.html', import.meta.url)))
    yield problem('The web client is not built: run "npm run build".');
}

/** One by one, so that every bad setting is named and not only the first. */
export async function* checkSettings(): Findings {
  const readers = Object.entries(platformSettings.shape).map(
    ([name, schema]) =>
      (): unknown =>
        readSettings(z.object({ [name]: schema })),
  );
  for (const name of SERVICES) readers.push(...((await loadService[name]()).settings ?? []));
  const faults = new Set<string>();
  for (const read of readers) {
    try {
      read();
    } catch (error) {
      faults.add(`${causeOf(error)}.`);
    }
  }
  yield* faults.size > 0 ? [...faults].map(problem) : [ok('Every value can be used.')];
}

export async function* checkChoices(settings: Settings): Findings {
  const { DATABASE_URL, NATS_URL, REDIS_URL, AUTH_SECRET, ADMIN_TOKEN } = settings;
  if (settings.RATE_LIMITS === 'off')
    yield warning('RATE_LIMITS is off, so passwords can be guessed freely: unset it, except for load tests.');
  if (AUTH_SECRET && AUTH_SECRET === ADMIN_TOKEN)
    yield warning('ADMIN_TOKEN is the same as AUTH_SECRET, so one leak would give away both: change it.');
  if (DATABASE_URL && NATS_URL && REDIS_URL && !(AUTH_SECRET && ADMIN_TOKEN))
    yield warning('To serve the gateway, set AUTH_SECRET and ADMIN_TOKEN. No other service needs them.');
}

export async function* checkListening(settings: Settings): Findings {
  const { HOST, PORT } = settings;
  try {
    await checkPort(settings, PORT);
    return yield ok(`${PORT} on ${HOST} is free.`);
  } catch (error) {
    const url = `${localOrigin(settings)}/readyz`;
    const isTaken = causeOf(error).includes('already in use');
    const asking = { signal: AbortSignal.timeout(8000), redirect: 'error' } as const;
    const response = isTaken ? await fetch(url, asking).catch(() => undefined) : undefined;
    const answer = (await response?.text()) ?? '';
    if (answer === 'ok\n') yield ok(`Parlor is ready on ${PORT}.`);
    else if (!/not.ready/.test(answer)) throw error;
    else
      yield problem(
        `Parlor is on ${PORT}, but is not ready: see that every service runs, and read their logs.`,
      );
  }
}
