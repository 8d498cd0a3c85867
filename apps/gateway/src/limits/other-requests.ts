import { setTimeout as sleep } from 'node:timers/promises';
import { Injectable, type OnModuleInit } from '@nestjs/common';
import { HttpAdapterHost } from '@nestjs/core';
import { API_PREFIX } from '@parlor/contracts';
import { Log } from '@parlor/service-kit';
import type { FastifyInstance, FastifyRequest } from 'fastify';
import { sendProblem, toProblem } from '../http/problem.filter';
import { isApiDocs } from '../openapi/api-docs';
import type { Budgets } from './budgets';
import { COSTS, withBytes } from './costs';
import { RateLimiter, REFUSAL_DELAY_MS, waitForTurn } from './rate-limiter';

const PROBES = ['/healthz', '/readyz'];
/** A probe is never refused or kept long, or a flood could take a gateway out of service. */
const PROBE_DELAY_MS = 250;

/** Budgets what the access guard does not see: files, pages, probes, wrong addresses and unreadable bodies. */
@Injectable()
export class OtherRequests implements OnModuleInit {
  constructor(
    private readonly http: HttpAdapterHost,
    private readonly limiter: RateLimiter,
    private readonly log: Log,
  ) {}

  onModuleInit(): void {
    const { budgets } = this.limiter;
    if (!budgets) return;
    const server = this.http.httpAdapter.getInstance<FastifyInstance>();
    server.addHook('onRequest', (request, reply, done) => {
      const route = request.routeOptions.url ?? '';
      if (route.startsWith(API_PREFIX) && !isApiDocs(route)) return done();
      this.admit(budgets, request, route).then(
        () => done(),
        (error: unknown) => sendProblem(reply, toProblem(error, this.log)),
      );
    });
    // Nest answers for a route's own errors, so these are the requests that never reached one.
    server.addHook('onError', async ({ raw, bodyBytes = 0 }) => {
      const waitMs = budgets.charge(this.limiter.sourceOf(raw), withBytes(COSTS.read, bodyBytes));
      if (waitMs > 0) await sleep(REFUSAL_DELAY_MS);
    });
  }

  private admit(budgets: Budgets, { raw }: FastifyRequest, route: string): Promise<void> {
    const isProbe = PROBES.includes(route);
    const cost = isProbe ? COSTS.probe : isApiDocs(route) ? COSTS.apiDocs : COSTS.file;
    const turn = budgets.bookFile(this.limiter.sourceOf(raw), cost);
    const asProbe = { waitMs: turn.waitMs > 0 ? PROBE_DELAY_MS : 0, isRefused: false };
    return waitForTurn(isProbe ? asProbe : turn, () => !raw.socket.destroyed);
  }
}
