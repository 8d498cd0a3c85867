import { actLive, getBattle } from '@parlor/contracts';
import { BusServer, encode, MemoryBus, Pushes, Rpc } from '@parlor/messaging';
import { createLog } from '@parlor/service-kit';
import { BattleFeed } from './battle-feed';
import { Peer } from './peer';

const [battleId, commandId, playerId] = ['battle', 'command', 'ann'];
const update = { view: { version: 2 }, log: [] };
const move = {
  type: 'action',
  battleId,
  commandId,
  expectedVersion: 1,
  action: { type: 'endTurn' },
} as const;
const closers: (() => unknown)[] = [];
afterEach(() => Promise.all(closers.splice(0).map((close) => close())));

/** A socket's feed on a real bus, with a battle that answers as `battles` does. */
async function aFeed({ losesPushes = false, commit = Promise.resolve() }) {
  const bus = new MemoryBus();
  const [rpc, pushes] = [new Rpc(bus), new Pushes(bus, 'one')];
  const server = new BusServer({ service: 'battles', replica: 'one', bus, log: createLog('silent') });
  const [frames, calls]: [unknown[], unknown[]] = [[], []];
  server.addHandler(getBattle.name, async () => ({ version: 1 }));
  server.addHandler(actLive.name, async ({ input }) => {
    const isRepeat = calls.push(input) > 1;
    await commit;
    if (isRepeat) return update;
    const change = { battleId, commandId, version: 2, ended: false };
    if (!losesPushes) pushes.view(playerId, change, encode(update as never));
    return null;
  });
  await new Promise((listening) => server.listen(listening));
  closers.push(
    () => rpc.close(),
    () => server.close(),
  );
  const socket = { OPEN: 1, readyState: 1, send: (text: string) => frames.push(JSON.parse(text)) };
  const feed = new BattleFeed(playerId, new Peer(socket as never), rpc);
  pushes.listen(playerId, (header, json) => header.kind === 'view' && feed.receive(header, json));
  return { feed, frames, calls, rpc };
}

it.each([
  ['by its push alone', false, 1],
  ['by asking again, if its push was lost', true, 2],
])('confirms a move once, %s', async (_, losesPushes, callCount) => {
  const { feed, frames, calls } = await aFeed({ losesPushes });
  await feed.act(move);
  expect(frames).toEqual([{ type: 'view', commandId, ...update }]);
  expect(calls).toHaveLength(callCount);
});

it('refuses a move at once while 2,000 calls wait, still reads, and takes moves again afterwards', async () => {
  let letCommit: () => void = () => undefined;
  const { feed, frames, rpc } = await aFeed({ commit: new Promise((resolve) => (letCommit = resolve)) });
  const input = { id: battleId, ...move };
  const waiting = Array.from({ length: 2000 }, () => rpc.call(actLive, { playerId, input }));
  await expect(feed.act(move)).rejects.toMatchObject({ status: 503, code: 'overloaded' });
  await feed.watch(battleId);
  letCommit();
  await Promise.all(waiting);
  await feed.act(move);
  expect(frames.at(-1)).toMatchObject({ commandId });
});
