import { rmSync } from 'node:fs';
import { join } from 'node:path';
import { availableModes, Daemon, eventually, findProgram, freePort, temporaryFolder } from '@parlor/testbed';
import { pino } from 'pino';
import { NatsBus } from './nats-bus';

(availableModes().includes('cluster') ? it : it.skip)(
  'a service that starts before JetStream has a leader waits for one',
  async () => {
    const folder = temporaryFolder();
    const address = async () => `nats://127.0.0.1:${await freePort()}`;
    const [url, routes] = [await address(), [await address(), await address()]];
    const [first, second] = routes.map((route, n) => {
      const flags = {
        ...{ addr: '127.0.0.1', port: n === 0 ? new URL(url).port : -1, store_dir: join(folder, `${n}`) },
        ...{ name: `node${n}`, cluster_name: 'parlor', cluster: route, routes: routes.join() },
      };
      const args = ['-js', '--trace', ...Object.entries(flags).map(([name, value]) => `--${name}=${value}`)];
      return new Daemon({ command: findProgram('nats-server')!, args, ready: /Server is ready/ });
    }) as [Daemon, Daemon];
    let bus: NatsBus | undefined;
    try {
      await first.start();
      const connecting = NatsBus.connect(url, pino({ level: 'silent' }), { replicas: 2 });
      // Alone, the node has no quorum. It gets one only after the service has had to ask twice.
      const electing = eventually(() =>
        expect(first.output.split('[PUB $JS.API.STREAM.INFO').length).toBeGreaterThan(2),
      ).then(() => second.start());
      [bus] = await Promise.all([connecting, electing]);
      const heard: string[] = [];
      await bus.consume('decks', 'a.b', async (text) => void heard.push(text));
      await eventually(() => bus!.publishDurably('a.b', 'hello'));
      await eventually(() => expect(heard).toContain('hello'));
    } finally {
      await bus?.close();
      await Promise.all([first.kill(), second.kill()]);
      rmSync(folder, { recursive: true, force: true });
    }
  },
);
