import { createLog, Platform, type Settings } from '@parlor/service-kit';
import type { GatewaySettings } from '../gateway-settings';
import { COSTS } from './costs';
import { proxyTrust } from './proxies';
import { RateLimiter } from './rate-limiter';
import { SocketGroups } from './socket-groups';
import { MAX_SOCKETS_OF, SocketLimits } from './socket-limits';

afterEach(() => jest.restoreAllMocks());

async function aGateway() {
  const [log, groups] = [createLog('silent'), new SocketGroups()];
  const settings = { rateLimits: true, trustsProxy: proxyTrust({}) } as GatewaySettings;
  const limiter = new RateLimiter(await new Platform({} as Settings, log).counters(), settings, log);
  const clock = jest.spyOn(performance, 'now').mockReturnValue(0);
  function open() {
    const peer = { isOpen: true, dismiss: () => (peer.isOpen = false) };
    const parts = { limiter, groups, budgets: limiter.budgets! };
    return { peer, limits: new SocketLimits(peer as never, { address: 'school', network: 'school' }, parts) };
  }
  return { open, clock };
}

it("closes an address's oldest socket that has not signed in to make room, and never a player's", async () => {
  const { open } = await aGateway();
  const player = open();
  await player.limits.admitPlayer('ann');
  const sockets = [player, ...Array.from({ length: MAX_SOCKETS_OF.address + 2 }, open)];
  expect(sockets.flatMap(({ peer }, index) => (peer.isOpen ? [] : index))).toEqual([1, 2]);
});

it("refuses a player's 65th socket until one closes", async () => {
  const { open, clock } = await aGateway();
  const sockets = Array.from({ length: MAX_SOCKETS_OF.player }, open);
  for (const [index, { limits }] of sockets.entries()) {
    clock.mockReturnValue(index * 1000);
    await limits.admitPlayer('ann');
  }
  await expect(open().limits.admitPlayer('ann')).rejects.toMatchObject({ code: 'too_many_sockets' });
  sockets[0]!.limits.end();
  await expect(open().limits.admitPlayer('ann')).resolves.toBeUndefined();
});

it('keeps waiting frames in order, and drops those of a socket that has closed', async () => {
  const { open, clock } = await aGateway();
  const [stays, leaves, order] = [open(), open(), [] as string[]];
  for (const { limits } of [stays, leaves]) await limits.admitPlayer('ann');
  expect(stays.limits.waitFor({ units: 50 })).toBeUndefined();
  const first = stays.limits.waitFor(COSTS.spectate)?.then(() => order.push('spectate'));
  const dropped = expect(leaves.limits.waitFor(COSTS.spectate)).rejects.toMatchObject({
    code: 'caller_gone',
  });
  leaves.peer.isOpen = false;
  clock.mockReturnValue(60_000);
  await stays.limits.waitFor(COSTS.unwatch);
  order.push('unwatch');
  await Promise.all([first, dropped]);
  expect(order).toEqual(['spectate', 'unwatch']);
});
