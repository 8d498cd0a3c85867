// What a player and an operator do with a deployment once it runs.
import assert from 'node:assert/strict';
import { randomUUID } from 'node:crypto';
import { ParlorApi } from '@parlor/client';
import { act, adminSignIn, getBattle, signInAsGuest, startBattle } from '@parlor/contracts';
import { eventually } from '@parlor/testbed';
import { setting } from './container';
import type { Image } from './image';
import { run } from './programs';
import type { Staged } from './stage';

export const PATIENCE_MS = 120_000;

export async function get(url: string, token?: string): Promise<string> {
  const response = await fetch(url, { headers: token ? { authorization: `Bearer ${token}` } : {} });
  const text = await response.text();
  assert.ok(response.ok, `${url} answered ${response.status}: ${text}`);
  return text;
}

/** The AI's answer takes a durable event, a worker thread and most of the services. */
export async function play({ container, originOf }: Staged): Promise<void> {
  const origin = originOf(container.publicPort);
  for (const page of ['/', '/admin/']) {
    const script = /<script[^>]* src="([^"]+)"/.exec(await get(origin + page))?.[1];
    await get(origin + script);
  }
  await get(`${origin}/api/v1/admin/parked-events`, setting(container, 'ADMIN_TOKEN'));
  const { token } = await new ParlorApi({ origin }).call(signInAsGuest, {});
  const api = new ParlorApi({ origin, token });
  const { id } = await api.call(startBattle, { opponent: { ai: 'novice' } });
  const myTurn = (): Promise<number> =>
    eventually(async () => {
      const view = await api.call(getBattle, { id });
      assert.equal(view.currentSeat, view.seat, 'The AI has not moved.');
      return view.version;
    }, PATIENCE_MS);
  await api.call(act, {
    id,
    commandId: randomUUID(),
    expectedVersion: await myTurn(),
    action: { type: 'endTurn' },
  });
  await myTurn();
}

const parlor = (
  { options }: Staged,
  { root, entrypoint: [node = '', script = ''] }: Image,
  ...args: string[]
): Promise<string> => run([node, root + script, ...args], options);

export async function examineAndBackUp(cli: Staged, image: Image): Promise<void> {
  await Promise.all([parlor(cli, image, 'doctor'), parlor(cli, image, 'backup', '-')]);
}

/** In the gateway's own container, because the network policies let no other pod reach it. */
export async function getIn(gateway: Staged, image: Image): Promise<void> {
  const said = await parlor(gateway, image, 'admin', 'add', 'ada', '--role', 'operator');
  const password = said.trim().split(' ').at(-1) ?? '';
  const origin = gateway.originOf(gateway.container.publicPort);
  const { admin } = await new ParlorApi({ origin }).call(adminSignIn, { name: 'ada', password });
  assert.equal(admin.role, 'operator');
}
