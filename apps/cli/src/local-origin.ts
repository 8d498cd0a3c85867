import type { Settings } from '@parlor/service-kit';

/** A server may listen on every address, but a client has to name one. */
const LOOPBACK_FOR: Readonly<Record<string, string>> = { '0.0.0.0': '127.0.0.1', '::': '::1' };

/** Where a Parlor with these settings answers, seen from its own machine or container. */
export function localOrigin({ HOST, PORT }: Settings): string {
  const host = LOOPBACK_FOR[HOST] ?? HOST;
  return `http://${host.includes(':') ? `[${host}]` : host}:${PORT}`;
}
