import assert from 'node:assert/strict';
import { mkdirSync, readFileSync } from 'node:fs';
import { Daemon, type Demands, eventually, startPostgres } from '@parlor/testbed';
import pg from 'pg';
import { type Container, isParlor, named, programOf, roleOf, setting } from './container';
import { examineAndBackUp, get, getIn, PATIENCE_MS, play } from './first-day';
import type { Image } from './image';
import { run } from './programs';
import { stage, type Staged } from './stage';

const READY = /"msg":"Serving"|Server is ready|Ready to accept/;

/** A Postgres that no manifest starts. */
export interface OutsidePostgres extends Demands {
  readonly address: string;
}

/** The image's start-up script is not here to run, so this does what its settings ask of it. */
async function standInForPostgres(
  containers: readonly Container[],
  folder: string,
  outside?: OutsidePostgres,
): Promise<{ daemon: Daemon; addresses: Record<string, number> }> {
  const container = outside ? undefined : named(containers, 'postgres');
  const demands = container ? { password: setting(container, 'POSTGRES_PASSWORD') } : { ...outside };
  const { url, daemon } = await startPostgres(folder, demands);
  const port = Number(new URL(url).port);
  const ssl = outside?.tls && { ca: readFileSync(outside.tls.ca, 'utf8') };
  const user = container?.env.POSTGRES_USER ?? 'parlor';
  const client = new pg.Client({
    host: '127.0.0.1',
    port,
    user,
    password: demands.password,
    database: 'postgres',
    ssl,
  });
  await client.connect();
  await client.query(`CREATE DATABASE ${container?.env.POSTGRES_DB ?? 'parlor'}`).finally(() => client.end());
  const addresses = outside ? [outside.address] : Object.keys(container?.addresses ?? {});
  return { daemon, addresses: Object.fromEntries(addresses.map((address) => [address, port])) };
}

async function untilHealthy({ container, healthCommand, options, originOf }: Staged): Promise<void> {
  for (const { port, path } of container.probes)
    await eventually(() => get(originOf(port) + path), PATIENCE_MS);
  // The probes above have already asked what wget would.
  if (healthCommand && healthCommand[0] !== 'wget') await run(healthCommand, options);
}

async function checkStreamCopies(nodes: Staged[]): Promise<void> {
  for (const { container, originOf } of nodes) {
    const { streams } = JSON.parse(await get(`${originOf(container.probes[0]?.port)}/jsz`)) as {
      streams: number;
    };
    assert.equal(streams, 2, `${container.name} lacks a copy of the events or of the revocation log.`);
  }
}

/** Starts every container's command as a process, from the replayed image, and uses the result as a player. */
export async function rehearse(
  containers: readonly Container[],
  image: Image,
  folder: string,
  outside?: OutsidePostgres,
): Promise<void> {
  mkdirSync(folder, { recursive: true });
  const postgres = await standInForPostgres(containers, folder, outside);
  const daemons = new Map<Staged, Daemon>();
  const start = async (one: Staged): Promise<void> => {
    const [command = '', ...args] = one.command;
    const daemon = new Daemon({ command, args, options: one.options, ready: READY });
    daemons.set(one, daemon);
    // On a busy machine a first connection can time out, and an engine would then restart the container.
    await daemon.start().catch((error: unknown) => {
      if (!/Cannot use .*timeout/i.test(daemon.output)) throw error;
      return daemon.start();
    });
    await untilHealthy(one);
  };
  try {
    const staged = await stage(
      containers.filter((one) => programOf(one) !== 'postgres'),
      image,
      folder,
      postgres.addresses,
    );
    const running = (role: string): Staged[] =>
      staged.filter(({ container }) => [roleOf(container), programOf(container)].includes(role));
    const services = staged.filter(
      ({ container }) => isParlor(container) && container.command[0] === 'serve',
    );
    await Promise.all([
      ...[...running('nats'), ...running('redis')].map(start),
      ...running('migrate').map(({ command, options }) => run(command, options)),
    ]);
    await Promise.all(services.map(start));
    await Promise.all([
      ...running('gateway').flatMap((one) => [play(one), getIn(one, image)]),
      ...running('cli').map((one) => examineAndBackUp(one, image)),
    ]);
    await eventually(() => checkStreamCopies(running('nats')));

    const secrets = containers
      .flatMap((one) =>
        ['DATABASE_PASSWORD', 'NATS_PASSWORD', 'REDIS_PASSWORD', 'AUTH_SECRET', 'ADMIN_TOKEN'].map((name) =>
          setting(one, name),
        ),
      )
      .filter(Boolean);
    for (const one of services) {
      const { name, metricsPort } = one.container;
      await run(['promtool', 'check', 'metrics'], {
        input: await get(`${one.originOf(metricsPort)}/metrics`),
      });
      const output = daemons.get(one)?.output ?? '';
      assert.ok(!secrets.some((secret) => output.includes(secret)), `${name} logged a secret.`);
      // Without Redis a service carries on, so only its log tells.
      assert.doesNotMatch(output, /Cannot reach Redis|"level":([56]0|"error"|"fatal")/);
    }
    await Promise.all(services.map((one) => daemons.get(one)?.stop()));
    for (const one of services)
      assert.equal(daemons.get(one)?.exitCode, 0, `${one.container.name} did not stop cleanly.`);
  } finally {
    await Promise.all([...[...daemons.values()].map((daemon) => daemon.kill()), postgres.daemon.stop()]);
  }
}
