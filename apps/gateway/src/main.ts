import 'reflect-metadata';
import { randomUUID } from 'node:crypto';
import { NestFactory } from '@nestjs/core';
import type { NestFastifyApplication } from '@nestjs/platform-fastify';
import { BusServer, Pushes, Rpc } from '@parlor/messaging';
import {
  Clock,
  Counters,
  explainListenError,
  Jobs,
  Log,
  nestLogger,
  type Platform,
  ReplicaStatus,
  type RunningService,
  type Service,
  Telemetry,
  withParts,
} from '@parlor/service-kit';
import { previousAuthSecret, previousAuthSecrets } from './auth/previous-secrets';
import { tokenSeconds } from './auth/token-seconds';
import { GatewayModule } from './gateway.module';
import { GatewaySettings } from './gateway-settings';
import { readJsonBodies } from './http/bodies';
import { compressLargeReplies } from './http/compression';
import { hangUpWhile, httpServer } from './http/http-server';
import { sendSecurityHeaders } from './http/security-headers';
import { proxyTrust } from './limits/proxies';
import { observeRequests } from './http/observe-requests';
import { serveApiDocs } from './openapi/api-docs';
import { Readiness } from './operations/readiness';
import { serveDashboard } from './web-client/dashboard';
import { serveWebClient } from './web-client/web-client';

async function launch(platform: Platform): Promise<RunningService> {
  const { HOST, PORT, RATE_LIMITS } = platform.settings;
  const log = platform.log.child({ service: 'gateway' });
  const [bus, replica] = [await platform.bus(), randomUUID()];
  const [rpc, jobs] = [new Rpc(bus), new Jobs(log, platform.clock)];
  const [observer, replicaStatus] = [
    await platform.telemetry('gateway', log),
    new ReplicaStatus(bus, 'gateway', replica),
  ];
  const settings: GatewaySettings = {
    authSecret: await platform.secret('AUTH_SECRET'),
    previousAuthSecrets: previousAuthSecrets(platform.settings),
    adminToken: await platform.secret('ADMIN_TOKEN'),
    tokenSeconds: tokenSeconds(),
    rateLimits: RATE_LIMITS === 'on',
    trustsProxy: proxyTrust(),
  };
  const readiness = new Readiness(rpc, () => platform.isStopping);
  const root = withParts(GatewayModule, [
    [GatewaySettings, settings],
    [Rpc, rpc],
    [Pushes, new Pushes(bus, replica)],
    [Counters, await platform.counters()],
    [Clock, platform.clock],
    [Jobs, jobs],
    [Log, log],
    [Telemetry, observer],
    [ReplicaStatus, replicaStatus],
    [Readiness, readiness],
  ]);
  const http = httpServer(log, settings.trustsProxy);
  const options = { logger: nestLogger(log), abortOnError: false, bodyParser: false };
  const app = await NestFactory.create<NestFastifyApplication>(root, http, options);
  observeRequests(http.getInstance(), observer);
  readJsonBodies(http.getInstance());
  sendSecurityHeaders(http.getInstance());
  await compressLargeReplies(http.getInstance());
  serveApiDocs(app);
  await serveWebClient(app);
  await serveDashboard(app);

  app.connectMicroservice({
    strategy: new BusServer({ service: 'gateway', replica, bus, log, passesCauses: true }),
  });
  await app
    .listen(PORT, HOST)
    .catch((error: unknown) => Promise.reject(explainListenError(error, HOST, PORT)));
  await app.startAllMicroservices();
  const stopReporting = replicaStatus.report();

  return {
    name: 'gateway',
    jobs,
    address: await app.getUrl(),
    isReady: () => readiness.check(),
    async close() {
      stopReporting();
      await hangUpWhile(app.getHttpServer(), app.close());
      rpc.close();
    },
  };
}

export { previousAuthSecrets };

export const gateway: Service = {
  name: 'gateway',
  secrets: ['AUTH_SECRET', 'ADMIN_TOKEN'],
  settings: [tokenSeconds, previousAuthSecret, proxyTrust],
  launch,
};
