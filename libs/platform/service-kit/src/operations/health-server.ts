import { createServer } from 'node:http';
import type { AddressInfo } from 'node:net';
import { collectDefaultMetrics } from 'prom-client';
import type { Platform } from '../platform';
import type { RunningService } from '../service';
import { explainListenError } from '../startup-error';
import { within } from '../within';

const READY_WITHIN_MS = 2000;
/** Gauges named like counters, which `promtool check metrics` refuses. */
const MISNAMED = ['handles', 'requests', 'resources'].map((what) => `nodejs_active_${what}_total`);
/** These wake the process a hundred times a second. `nodejs_eventloop_lag_seconds` is taken at each scrape instead. */
const SAMPLED = ['min', 'max', 'mean', 'stddev', 'p50', 'p90', 'p99'].map(
  (figure) => `nodejs_eventloop_lag_${figure}_seconds`,
);
const HARDLY_EVER_MS = 3_600_000;

/** Health and metrics, on a port that is not for the public. Returns the address. */
export function serveHealth(service: RunningService, platform: Platform, port: number): Promise<string> {
  const [{ HOST }, { registry }] = [platform.settings, platform.metrics];
  const isReady = async (): Promise<boolean> =>
    !platform.isStopping && (await within(READY_WITHIN_MS, service.isReady())) === true;
  registry.setDefaultLabels({ service: service.name });
  collectDefaultMetrics({ register: registry, eventLoopMonitoringPrecision: HARDLY_EVER_MS });
  for (const name of [...MISNAMED, ...SAMPLED]) registry.removeSingleMetric(name);
  const ready = { name: 'parlor_ready', help: '1 while this process answers /readyz with 200.' };
  platform.metrics.gauge(service.name, ready, async () => [[Number(await isReady())]]);

  let scrape: Promise<string> | undefined;
  const answer = async (path = ''): Promise<[status: number, body: string]> => {
    if (path === '/healthz') return [200, 'ok\n'];
    if (path === '/readyz') return (await isReady()) ? [200, 'ok\n'] : [503, 'not ready\n'];
    if (path !== '/metrics') return [404, 'not found\n'];
    return [200, await (scrape ??= registry.metrics().finally(() => (scrape = undefined)))];
  };
  const server = createServer(async (request, response) => {
    const [status, body] = await answer(request.url?.split('?')[0]).catch((err: unknown) => {
      platform.log.error({ err }, 'The metrics could not be read');
      return [500, 'failed\n'] as const;
    });
    response.writeHead(status, { 'content-type': registry.contentType }).end(body);
  });
  return new Promise((resolve, reject) => {
    server.once('error', (error) => reject(explainListenError(error, HOST, port)));
    server.listen(port, HOST, () => resolve(`http://${HOST}:${(server.address() as AddressInfo).port}`));
  });
}
