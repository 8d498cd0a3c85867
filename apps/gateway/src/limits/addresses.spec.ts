import { Addresses } from './addresses';
import { proxyTrust } from './proxies';

function gateway(env: NodeJS.ProcessEnv = {}) {
  const warnings: string[] = [];
  const addresses = new Addresses(proxyTrust(env), {
    warn: (_: object, text: string) => warnings.push(text),
  } as never);
  const sourceOf = (remoteAddress: string, forwarded?: string) =>
    addresses.sourceOf({ socket: { remoteAddress }, headers: { 'x-forwarded-for': forwarded } } as never);
  return { sourceOf, warnings };
}

it.each([
  ['::ffff:192.0.2.1', '192.0.2.1'],
  ['192.0.2.1:50123', '192.0.2.1'],
  ['2001:db8:1:2:3:4:5:6', '2001:db8:1:2::/64'],
  ['[2001:db8:1:2::7]:443', '2001:db8:1:2::/64'],
  ['x'.repeat(5000), 'unknown'],
])('counts %.30s as %s', (forwarded, address) => {
  expect(gateway({ PROXY_HOPS: '1' }).sourceOf('10.0.0.1', forwarded)).toEqual({ address, network: address });
});

it('tells apart the clients of a nearby proxy that is not trusted, and says once what to set', () => {
  const { sourceOf, warnings } = gateway();
  const sources = ['192.0.2.1', '192.0.2.2'].map((client) => sourceOf('10.0.0.1', client));
  expect(sources.map(({ address }) => address)).toEqual(['10.0.0.1', '10.0.0.1']);
  expect(sources[0]!.network).not.toBe(sources[1]!.network);
  expect(warnings).toEqual([expect.stringMatching(/TRUSTED_PROXIES or set PROXY_HOPS=1$/)]);
});

it('gains a stranger on the internet nothing for the header', () => {
  expect(gateway().sourceOf('203.0.113.9', '192.0.2.1')).toEqual({
    address: '203.0.113.9',
    network: '203.0.113.9',
  });
});

it("says nothing of a visitor's own claim behind a trusted proxy", () => {
  const { sourceOf, warnings } = gateway({ PROXY_HOPS: '1' });
  sourceOf('10.0.0.1', '192.0.2.1, 203.0.113.9');
  expect(warnings).toEqual([]);
});
