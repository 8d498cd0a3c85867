import { randomUUID } from 'node:crypto';
import type { BattleView } from '@parlor/card-rules';
import { inBothModes } from '../testing/modes';
import { newGuest, type Player } from '../testing/players';

inBothModes('a bad request', (parlor) => {
  let player: Player;
  let view: BattleView;
  beforeAll(async () => {
    player = await newGuest(parlor);
    view = await player.startBattle({ clock: false });
  });

  async function expectRefusal(status: number, code: string, path: string, init: RequestInit = {}) {
    const headers = {
      authorization: `Bearer ${player.token}`,
      'content-type': 'application/json',
      ...init.headers,
    };
    const reply = await fetch(`${parlor.origin}/api/v1${path}`, {
      method: init.body ? 'POST' : 'GET',
      ...init,
      headers,
    });
    expect(await reply.json()).toMatchObject({ status, code, detail: expect.stringMatching(/\w/) });
    expect([reply.status, reply.headers.get('content-type')]).toEqual([
      status,
      expect.stringContaining('application/problem+json'),
    ]);
    expect((await player.request(`GET /battles/${view.id}`)).body).toEqual(view);
  }

  const move = (change: object = {}) =>
    JSON.stringify({
      commandId: randomUUID(),
      expectedVersion: view.version,
      action: { type: 'endTurn' },
      ...change,
    });

  it.each<[string, number, string, () => string | Uint8Array<ArrayBuffer>]>([
    [
      'a card that is not in the hand',
      422,
      'card_not_in_hand',
      () => move({ action: { type: 'playCard', instanceId: '\0' } }),
    ],
    ['an old version', 409, 'stale_version', () => move({ expectedVersion: view.version - 1 })],
    ['a version far ahead', 409, 'stale_version', () => move({ expectedVersion: Number.MAX_SAFE_INTEGER })],
    ['no version', 400, 'invalid_request', () => move({ expectedVersion: undefined })],
    ['an action of the clock', 400, 'invalid_request', () => move({ action: { type: 'timeOut' } })],
    ['a command id that is no UUID', 400, 'invalid_request', () => move({ commandId: 'start' })],
    ['JSON cut short', 400, 'malformed_json', () => move().slice(0, -1)],
    ['null', 400, 'invalid_request', () => 'null'],
    ['deep nesting', 400, 'invalid_request', () => `{"action":${'['.repeat(50_000)}${']'.repeat(50_000)}}`],
    ['bytes that are not UTF-8', 400, 'malformed_json', () => new Uint8Array([0x7b, 0xff, 0xfe, 0x7d])],
    ['too many bytes', 413, 'body_too_large', () => move({ padding: 'x'.repeat(130 * 1024) })],
  ])('with %s gets %i %s, and changes nothing', (_, status, code, body) =>
    expectRefusal(status, code, `/battles/${view.id}/actions`, { body: body() }),
  );

  it.each([
    ['/battles/undefined', 400, 'invalid_request'],
    ['/battles/%00', 400, 'invalid_request'],
    ['/battles/%zz', 400, 'invalid_request'],
    [
      `/battles/${'0'.repeat(32).replace(/(.{8})(.{4})(.{4})(.{4})/, '$1-$2-$3-$4-')}`,
      404,
      'battle_not_found',
    ],
    ['/me/battles?limit=101', 400, 'invalid_request'],
    ['/me/battles?cursor=nonsense', 400, 'invalid_cursor'],
    ['/nothing', 404, 'route_not_found'],
    ['/nothing%00.js', 404, 'route_not_found'],
  ])('for %s gets %i %s', (path, status, code) => expectRefusal(status, code, path));

  it('with oversized headers gets 431', () =>
    expectRefusal(431, 'headers_too_large', '/me', { headers: { 'x-padding': 'x'.repeat(20_000) } }));

  it('from a form gets 415', () =>
    expectRefusal(415, 'unsupported_media_type', `/battles/${view.id}/actions`, {
      body: move(),
      headers: { 'content-type': 'text/plain' },
    }));

  it('without a good token gets 401', async () => {
    const path = `/battles/${view.id}/actions`;
    await expectRefusal(401, 'not_signed_in', path, { body: move(), headers: { authorization: '' } });
    const [header, , signature] = player.token.split('.');
    const another = (await newGuest(parlor)).token.split('.')[1];
    const authorization = `Bearer ${header}.${another}.${signature}`;
    await expectRefusal(401, 'invalid_token', path, { body: move(), headers: { authorization } });
  });

  it('from a stranger is answered as if the battle did not exist', async () => {
    const headers = { authorization: `Bearer ${(await newGuest(parlor)).token}` };
    for (const rest of ['', '/log', '/about'])
      await expectRefusal(404, 'battle_not_found', `/battles/${view.id}${rest}`, { headers });
    for (const change of [{}, { expectedVersion: 0 }, { action: { type: 'surrender' } }])
      await expectRefusal(404, 'battle_not_found', `/battles/${view.id}/actions`, {
        headers,
        body: move(change),
      });
  });

  it("to start with another player's deck starts nothing", async () => {
    const stranger = await newGuest(parlor);
    const [{ id: deckId }] = (await player.request('GET /decks')).body.items;
    expect((await stranger.request('POST /battles', { opponent: { ai: 'novice' }, deckId })).status).toBe(
      404,
    );
    expect((await stranger.request('GET /me/battles/active')).body.items).toEqual([]);
  });

  it('to act in an ended battle gets 422', async () => {
    const ended = await player.act(await player.startBattle(), { type: 'surrender' });
    await expect(player.act(ended, { type: 'surrender' })).rejects.toMatchObject({
      status: 422,
      code: 'battle_ended',
    });
  });
});
