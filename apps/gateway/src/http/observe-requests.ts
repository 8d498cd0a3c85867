import { randomUUID } from 'node:crypto';
import { CALLER_GONE } from '@parlor/contracts';
import type { Observer } from '@parlor/messaging';
import type { FastifyInstance } from 'fastify';
import type { ApiRequest } from './api-request';

/** A proxy's own id is kept, so that its log and ours can be read together. */
const USABLE_ID = /^[\w-]{8,64}$/;

/** Gives each request an id, and names it by its route, since an address may hold a code or a name. */
export function observeRequests(server: FastifyInstance, observer: Observer): void {
  server.decorateRequest('cause', undefined);
  server.addHook('onRequest', (request, reply, done) => {
    const [offered, route] = [request.headers['x-request-id'], request.routeOptions.url];
    if (route === '/healthz' || route === '/readyz') return done();
    const requestId = typeof offered === 'string' && USABLE_ID.test(offered) ? offered : randomUUID();
    const operation = route?.startsWith('/api/v1/')
      ? observer.begin('http', `${request.method} ${route}`, requestId)
      : observer.begin('http', 'other', undefined);
    (request as ApiRequest).cause = operation.cause ?? requestId;
    void reply.header('x-request-id', requestId);
    reply.raw.once('close', () => operation.end(reply.raw.headersSent ? reply.raw.statusCode : CALLER_GONE));
    done();
  });
}
