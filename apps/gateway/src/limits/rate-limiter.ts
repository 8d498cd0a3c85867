import type { IncomingMessage } from 'node:http';
import { Injectable } from '@nestjs/common';
import { Problem, type RateLimit, type RoutedEndpoint } from '@parlor/contracts';
import { Counters } from '@parlor/service-kit';
import { GatewaySettings } from '../gateway-settings';
import { clientAddress } from './proxies';

const ALL_REQUESTS: RateLimit = { requests: 600, seconds: 10 };
const NEW_SOCKETS: RateLimit = { requests: 300, seconds: 60 };

export const rateLimited = (retryAfter: number): Problem =>
  new Problem(429, 'rate_limited', `Too many requests. Try again in ${retryAfter} s.`, { retryAfter });

/** A caller is a player, or else an address. Each method rejects with a 429 when the caller is over. */
@Injectable()
export class RateLimiter {
  constructor(
    private readonly counters: Counters,
    private readonly settings: GatewaySettings,
  ) {}

  async admitRequest(caller: string, { name, http }: RoutedEndpoint): Promise<void> {
    await Promise.all([
      this.admit(`all:${caller}`, ALL_REQUESTS),
      http.rateLimit && this.admit(`${name}:${caller}`, http.rateLimit),
    ]);
  }

  admitSocket(request: IncomingMessage): Promise<void> {
    return this.admit(`socket:${clientAddress(request, this.settings.trustsProxy)}`, NEW_SOCKETS);
  }

  async admit(key: string, { requests, seconds }: RateLimit): Promise<void> {
    if (!this.settings.rateLimits) return;
    const { count, resetsInMs } = await this.counters.hit(key, seconds * 1000);
    if (count > requests) throw rateLimited(Math.max(1, Math.ceil(resetsInMs / 1000)));
  }
}
