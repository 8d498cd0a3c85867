import { once } from 'node:events';
import { createServer, request } from 'node:http';
import type { AddressInfo, Socket } from 'node:net';
import { setTimeout as sleep } from 'node:timers/promises';
import { relayUpgrade } from './relay-upgrade';

const PROBE_MS = 200;

/** Takes turns among the gateways that were last ready, as an Ingress does. It repeats no request. */
export async function startLoadBalancer(origins: string[]) {
  const [ready, open] = [new Set(origins), new Set<Socket>()];
  let [turn, stopped] = [0, false];
  const probing = origins.map(async (origin) => {
    for (; !stopped; await sleep(PROBE_MS)) {
      const answer = await fetch(`${origin}/readyz`)
        .then((response) => response.text())
        .catch(String);
      if (answer === 'ok\n') ready.add(origin);
      else ready.delete(origin);
    }
  });
  const next = () => new URL([...ready][turn++ % ready.size] ?? origins[0]!);

  const server = createServer((incoming, outgoing) => {
    const options = { method: incoming.method, headers: { ...incoming.headers, connection: 'close' } };
    const forwarded = request(new URL(incoming.url!, next()), options, (answer) =>
      answer.pipe(outgoing.writeHead(answer.statusCode!, answer.headers)),
    );
    incoming.pipe(forwarded.on('error', () => outgoing.destroy()));
  });
  server.on('connection', (socket) => open.add(socket.once('close', () => open.delete(socket))));
  server.on('upgrade', (incoming, client) => relayUpgrade(incoming, client, next()));
  await once(server.listen(0, '127.0.0.1'), 'listening');

  return {
    origin: `http://127.0.0.1:${(server.address() as AddressInfo).port}`,
    async stop() {
      stopped = true;
      server.close();
      open.forEach((socket) => socket.destroy());
      await Promise.all(probing);
    },
  };
}
