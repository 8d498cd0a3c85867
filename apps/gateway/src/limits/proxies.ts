import type { IncomingMessage } from 'node:http';
import { readSettings, wholeNumber } from '@parlor/service-kit';
import { z } from 'zod';

const settings = z.object({ PROXY_HOPS: wholeNumber(0, 10).default(0) });

/** How many proxies of the operator's stand before the gateway. Without it, their players share one limit. */
export const proxyHops = (): number => readSettings(settings).PROXY_HOPS;

/** Each proxy appends the address that it saw. Anything before those is the client's own claim. */
export function clientAddress({ headers, socket }: IncomingMessage, hops: number): string {
  const forwarded = String(headers['x-forwarded-for'] ?? '').match(/[^\s,]+/g) ?? [];
  const path = [...forwarded, socket.remoteAddress ?? ''];
  return path[Math.max(0, path.length - 1 - hops)] ?? '';
}
