import { createLog } from '@parlor/service-kit';
import { httpServer } from '../http/http-server';
import { pathOf, proxyTrust } from './proxies';

/** The address that a route sees, and the one that a new socket is counted under. */
async function seenBy(env: NodeJS.ProcessEnv, remoteAddress: string, forwarded: string) {
  const trust = proxyTrust(env);
  const server = httpServer(createLog('silent'), trust).getInstance();
  server.get('/', (request) => [request.ip, pathOf(request.raw, trust).client]);
  return (await server.inject({ url: '/', remoteAddress, headers: { 'x-forwarded-for': forwarded } })).json();
}

const inside = { TRUSTED_PROXIES: '10.0.0.0/8, fd00::/8 192.0.2.7' };

it.each([
  ['nobody is trusted by default', {}, '10.0.0.1', '198.51.100.1', '10.0.0.1'],
  ['a count trusts that many', { PROXY_HOPS: '1' }, '203.0.113.9', '10.9.9.9, 198.51.100.1', '198.51.100.1'],
  ['a count may exceed the path', { PROXY_HOPS: '3' }, '10.0.0.1', '198.51.100.1', '198.51.100.1'],
  ['a proxy in a range is believed', inside, '10.0.0.1', '198.51.100.1', '198.51.100.1'],
  ['so is a single address', inside, '192.0.2.7', '198.51.100.1', '198.51.100.1'],
  ['but not its neighbour', inside, '192.0.2.8', '198.51.100.1', '192.0.2.8'],
  ['IPv6 ranges count', inside, 'fd00::5', '2001:db8::1', '2001:db8::1'],
  ['IPv4 counts on a dual-stack socket', inside, '::ffff:10.0.0.1', '198.51.100.1', '198.51.100.1'],
  [
    'a chain ends at the first outsider',
    inside,
    '10.0.0.1',
    '10.5.5.5, 198.51.100.1, 10.0.0.2',
    '198.51.100.1',
  ],
  ['what is no address is not trusted', inside, '10.0.0.1', '198.51.100.1, unknown', 'unknown'],
  [
    'with both, the count holds',
    { ...inside, PROXY_HOPS: '1' },
    '10.0.0.1',
    '198.51.100.1, 10.3.3.3',
    '10.3.3.3',
  ],
  ['and so does the range', { ...inside, PROXY_HOPS: '1' }, '203.0.113.9', '198.51.100.1', '203.0.113.9'],
])('%s', async (_title, env, peer, forwarded, client) => {
  expect(await seenBy(env, peer, forwarded)).toEqual([client, client]);
});

it.each(['proxy.example', '10.0.0.0/33', '10.0.0.0/', '10.0.0/8', '::1/129', '*'])('refuses %s', (text) => {
  expect(() => proxyTrust({ TRUSTED_PROXIES: text })).toThrow(/^TRUSTED_PROXIES must be addresses or ranges/);
});
