import { once } from 'node:events';
import { type AddressInfo, createServer } from 'node:net';
import { setTimeout as sleep } from 'node:timers/promises';

/** Soon for what is nearly done, and seldom for what takes long, since each try costs CPU. */
const POLL_MS = { first: 10, growth: 1.5, longest: 150 };

/** Repeats `attempt` until it does not throw. The limit only ends a hang: it is no measure of speed. */
export async function eventually<Result>(
  attempt: () => Result | Promise<Result>,
  limitMs = 45_000,
): Promise<Result> {
  const giveUpAt = Date.now() + limitMs;
  for (let pause = POLL_MS.first; ; pause *= POLL_MS.growth) {
    try {
      return await attempt();
    } catch (error) {
      if (Date.now() > giveUpAt) throw error;
      await sleep(Math.min(pause, POLL_MS.longest));
    }
  }
}

// Below the range from which systems number outgoing connections, so that a restart finds its port free.
const PORTS = { from: 10_000, count: 20_000 };
/** A port looks free until its server has started. */
const promised = new Set<number>();

export async function freePort(): Promise<number> {
  return eventually(async () => {
    const probe = createServer().listen(PORTS.from + Math.floor(Math.random() * PORTS.count), '127.0.0.1');
    await once(probe, 'listening');
    const { port } = probe.address() as AddressInfo;
    await once(probe.close(), 'close');
    if (promised.has(port)) return freePort();
    promised.add(port);
    return port;
  });
}
