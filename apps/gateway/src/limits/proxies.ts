import type { IncomingMessage } from 'node:http';
import { BlockList, isIP, isIPv6 } from 'node:net';
import proxyAddr from '@fastify/proxy-addr';
import { readSettings, wholeNumber } from '@parlor/service-kit';
import { z } from 'zod';

/** Whether to believe what this address says of the one before it. Hop 0 is the socket's other end. */
export type ProxyTrust = (address: string, hop: number) => boolean;

const familyOf = (address: string): 'ipv4' | 'ipv6' => (isIPv6(address) ? 'ipv6' : 'ipv4');

function readRanges(text: string): BlockList | undefined {
  const ranges = new BlockList();
  for (const range of text.split(/[\s,]+/).filter(Boolean)) {
    const [, address = '', bits] = /^([^/]+)(?:\/(\d+))?$/.exec(range) ?? [];
    const allBits = isIPv6(address) ? 128 : 32;
    if (!isIP(address) || Number(bits) > allBits) return undefined;
    ranges.addSubnet(address, Number(bits ?? allBits), familyOf(address));
  }
  return ranges;
}

const settings = z.object({
  PROXY_HOPS: wholeNumber(0, 10).optional(),
  TRUSTED_PROXIES: z
    .string()
    .refine(readRanges, 'addresses or ranges with commas between them, such as 10.0.0.0/8, ::1')
    .transform(readRanges)
    .optional(),
});

/** With neither setting nobody is trusted; with both, a proxy must satisfy both. */
export function proxyTrust(env = process.env): ProxyTrust {
  const { PROXY_HOPS, TRUSTED_PROXIES: ranges } = readSettings(settings, env);
  const hops = PROXY_HOPS ?? (ranges ? Infinity : 0);
  return (address = '', hop) => hop < hops && (ranges?.check(address, familyOf(address)) ?? true);
}

interface Path {
  /** The nearest address that is not a trusted proxy. */
  readonly client: string;
  /** Whom that one says it speaks for. */
  readonly claimed: string | undefined;
  /** How many trusted proxies stand before it. */
  readonly hops: number;
}

/** Each proxy appends the address that it saw. Anything before the trusted ones is the client's own claim. */
export function pathOf(request: IncomingMessage, trusts: ProxyTrust): Path {
  const hops = proxyAddr.all(request, trusts).length - 1;
  const [client = '', claimed] = proxyAddr.all(request).slice(hops);
  return { client, claimed, hops };
}
