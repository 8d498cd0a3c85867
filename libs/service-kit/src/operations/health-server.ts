import { createServer } from 'node:http';
import type { AddressInfo } from 'node:net';
import { collectDefaultMetrics, Registry } from 'prom-client';
import type { RunningService } from '../service';
import type { Settings } from '../settings';
import { explainListenError } from '../startup-error';

/** Health and metrics for a service that has no HTTP server of its own. Returns the address. */
export function serveHealth(service: RunningService, { HOST, PORT }: Settings): Promise<string> {
  const register = new Registry();
  collectDefaultMetrics({ register });
  const answer = async (path = ''): Promise<[status: number, body: string]> => {
    if (path === '/healthz') return [200, 'ok\n'];
    if (path === '/readyz') return (await service.isReady()) ? [200, 'ok\n'] : [503, 'not ready\n'];
    return path === '/metrics' ? [200, await register.metrics()] : [404, 'not found\n'];
  };
  const server = createServer(async (request, response) => {
    const [status, body] = await answer(request.url?.split('?')[0]);
    response.writeHead(status, { 'content-type': register.contentType }).end(body);
  });
  return new Promise((resolve, reject) => {
    server.once('error', (error) => reject(explainListenError(error, HOST, PORT)));
    server.listen(PORT, HOST, () => resolve(`http://${HOST}:${(server.address() as AddressInfo).port}`));
  });
}
