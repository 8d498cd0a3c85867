import { once } from 'node:events';
import { createServer } from 'node:net';
import { SERVICES, type ServiceName } from '@parlor/contracts';
import {
  explainListenError,
  type Platform,
  type RunningService,
  serveHealth,
  type Settings,
  StartupError,
} from '@parlor/service-kit';
import { loadService } from './services';
import { withPlatform } from './with-platform';

const SHUTDOWN_MS = 15_000;

/** Opening the database takes seconds, so a port in use is found before that. */
async function checkPort({ HOST, PORT }: Settings): Promise<void> {
  const probe = createServer((socket) => socket.destroy()).listen(PORT, HOST);
  await once(probe, 'listening').catch((error: unknown) =>
    Promise.reject(explainListenError(error, HOST, PORT)),
  );
  await once(probe.close(), 'close');
}

async function runUntilSignalled(
  services: RunningService[],
  platform: Platform,
  greet: () => void,
): Promise<void> {
  // npm passes a Ctrl-C on as well, so the listeners stay, or the second signal would cut the shutdown short.
  const signalled = new Promise((stop) =>
    ['SIGINT', 'SIGTERM'].forEach((signal) => process.on(signal, stop)),
  );
  for (const { jobs } of services) jobs.start();
  greet();
  await signalled;
  platform.log.info('Stopping');
  setTimeout(() => process.exit(1), SHUTDOWN_MS).unref();
  await Promise.all(services.map(({ jobs }) => jobs.stop()));
  for (const service of services.toReversed()) await service.close();
}

export const start = (): Promise<never> =>
  withPlatform('warn', async (platform) => {
    await checkPort(platform.settings);
    const running: RunningService[] = [];
    // The gateway opens last and closes first.
    for (const name of SERVICES.toReversed())
      running.push(await (await loadService[name]()).launch(platform));
    await runUntilSignalled(running, platform, () =>
      console.log(`Parlor is ready at ${running.at(-1)?.address}`),
    );
  });

export const serve = (name: ServiceName): Promise<never> =>
  withPlatform('info', async (platform) => {
    const { settings, log } = platform;
    const service = await loadService[name]();
    const needed = ['DATABASE_URL', 'NATS_URL', 'REDIS_URL', ...(service.secrets ?? [])] as const;
    const missing = needed.filter((setting) => !settings[setting]);
    if (missing.length > 0) throw new StartupError(`Set ${missing.join(', ')} to serve ${name}.`);
    await checkPort(settings);
    const running = await service.launch(platform);
    const address = running.address ?? (await serveHealth(running, settings));
    await runUntilSignalled([running], platform, () => log.info({ service: name, address }, 'Serving'));
  });
