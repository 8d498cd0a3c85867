import type { IncomingMessage } from 'node:http';
import type { Log } from '@parlor/service-kit';
import ipaddr from 'ipaddr.js';
import { type ProxyTrust, pathOf } from './proxies';

const WARN_EVERY_MS = 10 * 60_000;
const NEARBY = ['loopback', 'private', 'uniqueLocal', 'linkLocal', 'carrierGradeNat'];
const LONGEST_ADDRESS = 45;

/** Where a request comes from. */
export interface Source {
  /** What is known for sure. Those who are not signed in are counted by it. */
  readonly address: string;
  /** The same, except that it tells apart the clients of what seems to be a proxy that is not trusted. */
  readonly network: string;
}

function read(text: string): { address: string; isNearby: boolean } {
  // Some proxies add the port, which is new for each connection.
  const bare = text.replace(/^\[(.*)\](?::\d+)?$|^([\d.]+):\d+$/, '$1$2').slice(0, LONGEST_ADDRESS);
  if (!ipaddr.isValid(bare)) return { address: 'unknown', isNearby: false };
  const ip = ipaddr.process(bare);
  // One subscriber has a whole /64 to choose from.
  const address = 'parts' in ip ? `${new ipaddr.IPv6([...ip.parts.slice(0, 4), 0, 0, 0, 0])}/64` : String(ip);
  return { address, isNearby: NEARBY.includes(ip.range()) };
}

/** Finds each request's source, and tells the operator of a proxy that is not trusted. */
export class Addresses {
  private warnedAt = -Infinity;

  constructor(
    private readonly trusts: ProxyTrust,
    private readonly log: Log,
  ) {}

  sourceOf(request: IncomingMessage): Source {
    const { client, claimed, hops } = pathOf(request, this.trusts);
    const { address, isNearby } = read(client);
    if (claimed !== undefined && (isNearby || hops === 0)) this.warn(hops + 1);
    // Anyone can send the header, so it counts for nothing when it comes from the internet.
    const network = claimed !== undefined && isNearby ? `${address}>${read(claimed).address}` : address;
    return { address, network };
  }

  private warn(hops: number): void {
    if (performance.now() - this.warnedAt < WARN_EVERY_MS) return;
    this.warnedAt = performance.now();
    this.log.warn(
      {},
      'A request came through a proxy that is not trusted, so all its visitors who are not signed in share ' +
        `one rate limit. If the proxy is yours, list it in TRUSTED_PROXIES or set PROXY_HOPS=${hops}`,
    );
  }
}
