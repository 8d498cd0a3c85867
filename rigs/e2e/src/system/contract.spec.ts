import { randomUUID } from 'node:crypto';
import { get } from 'node:http';
import { text } from 'node:stream/consumers';
import SwaggerParser from '@apidevtools/swagger-parser';
import { routedEndpoints } from '@parlor/contracts';
import { z } from 'zod';
import { inBothModes } from '../testing/modes';
import { newGuest, request } from '../testing/players';

const [aString, aNumber, anArray] = [expect.any(String), expect.any(Number), expect.any(Array)];
const side = { growth: aNumber, wisdom: aNumber, themes: anArray, combos: aNumber, deckCount: aNumber };
const having = expect.objectContaining;

inBothModes('the public contract', ({ origin, settings }) => {
  const openApi = async () => (await request(origin, 'GET /openapi.json')).body;

  it('is alive and ready', async () => {
    for (const path of ['/healthz', '/readyz']) expect((await fetch(origin + path)).status).toBe(200);
  });

  it('gives a guest a name, cards and an active deck at once', async () => {
    const guest = await request(origin, 'POST /auth/guest', { body: { nickname: 'Ada' } });
    expect(guest).toMatchObject({
      status: 201,
      body: { token: aString, player: { id: aString, nickname: 'Ada' } },
    });
    const read = async (path: string) =>
      (await request(origin, `GET ${path}`, { token: guest.body.token })).body;
    expect(await read('/me')).toMatchObject({ ...guest.body.player, rating: aNumber });
    expect((await read('/collection')).items).toContainEqual(
      having({ cardId: aString, copies: aNumber, playCount: 0, winCount: 0, mastered: false }),
    );
    expect((await read('/decks')).items.filter(({ active }: any) => active)).toMatchObject([
      { id: aString, name: aString, cardIds: anArray, primaryThemes: anArray, winCount: 0, lossCount: 0 },
    ]);
  });

  it('lists every card on one page, without sign-in', async () => {
    const { items, nextCursor } = (await request(origin, 'GET /cards')).body;
    expect(nextCursor).toBeUndefined();
    expect(items).toContainEqual(
      having({
        ...{ id: aString, page: aNumber, title: aString, type: 'reflection', rarity: aString },
        ...{ excerpt: aString, fullText: aString, reflectionQuestion: aString },
        ...{ primaryTheme: aString, secondaryThemes: anArray, emotionalPower: aNumber, wisdomCost: aNumber },
        abilities: expect.arrayContaining([
          having({ id: aString, name: aString, description: aString, trigger: aString, effect: aString }),
        ]),
      }),
    );
  });

  it('shows a battle by its published names, and takes back any legal action', async () => {
    const player = await newGuest({ origin });
    const view = await player.startBattle();
    expect(view).toMatchObject({
      ...{ id: aString, version: aNumber, status: 'active', turn: 1, phase: 'play', result: null },
      ...{ seat: aNumber, currentSeat: view.seat, deadline: expect.stringMatching(/^\d{4}-.+Z$/) },
      you: { ...side, hand: expect.arrayContaining([{ instanceId: aString, cardId: aString }]) },
      opponent: { ...side, handCount: aNumber },
      legalActions: expect.arrayContaining([{ type: 'endTurn' }, { type: 'surrender' }]),
    });
    const move = { commandId: randomUUID(), expectedVersion: view.version, action: view.legalActions[0] };
    expect(await player.request(`POST /battles/${view.id}/actions`, move)).toMatchObject({
      status: 200,
      body: { id: view.id, version: view.version + 1 },
    });
  });

  it('pages the history, newest first', async () => {
    const [player, ids] = [await newGuest({ origin }), [] as string[]];
    for (let n = 0; n < 5; n++)
      ids.unshift((await player.act(await player.startBattle(), { type: 'surrender' })).id);
    await player.startBattle();
    const pages: string[][] = [];
    for (let cursor: string | undefined = ''; cursor !== undefined;) {
      const { body } = await player.request(`GET /me/battles?limit=2${cursor && `&cursor=${cursor}`}`);
      pages.push(body.items.map(({ battleId }: any) => battleId));
      cursor = body.nextCursor;
    }
    expect(pages).toEqual([ids.slice(0, 2), ids.slice(2, 4), ids.slice(4)]);
  });

  it('shows parked events to the admin alone', async () => {
    const statusFor = async (token?: string) =>
      (await request(origin, 'GET /admin/parked-events', { token })).status;
    expect([await statusFor(), await statusFor((await newGuest({ origin })).token)]).toEqual([401, 403]);
    const admin = { token: settings.ADMIN_TOKEN };
    expect((await request(origin, 'GET /admin/parked-events', admin)).body).toEqual({ items: [] });
    const retry = await request(origin, `POST /admin/parked-events/battles/${randomUUID()}/retry`, admin);
    expect(retry.body).toMatchObject({ status: 404, code: 'parked_event_not_found' });
  });

  it("answers a client that offers HTTP/2, as Java's does by default", async () => {
    const headers = { connection: 'Upgrade, HTTP2-Settings', upgrade: 'h2c', 'http2-settings': '' };
    const body = await new Promise((resolve, reject) =>
      get(`${origin}/healthz`, { headers, agent: false }, (reply) => resolve(text(reply))).on(
        'error',
        reject,
      ),
    );
    expect(body).toBe('ok\n');
  });

  it('is described by a valid OpenAPI document that has every route', async () => {
    const document = await openApi();
    const described = Object.entries<object>(document.paths).flatMap(([path, operations]) =>
      Object.keys(operations).map((method) => `${method.toUpperCase()} ${path.replace(/{(\w+)}/g, ':$1')}`),
    );
    expect(described.sort()).toEqual(
      routedEndpoints()
        .map(({ http }) => `${http.method} /api/v1${http.path}`)
        .sort(),
    );
    expect(new Set(routedEndpoints().map(({ name }) => name)).size).toBe(described.length);
    await SwaggerParser.validate(document, { resolve: { external: false } });
  });

  it('gives replies that match their OpenAPI schemas', async () => {
    const [{ paths, components }, player] = [await openApi(), await newGuest({ origin })];
    const [ended, view] = [
      await player.playToEnd((await player.startBattle()).id),
      await player.startBattle(),
    ];
    const calls: [route: string, id?: string, body?: object][] = [
      ['POST /auth/guest', '', {}],
      ['POST /battles', '', { opponent: { ai: 'novice' } }],
      ['POST /battles/{id}/actions', view.id, { expectedVersion: view.version, action: { type: 'endTurn' } }],
      ...['', '/log', '/about'].map((rest): [string, string] => [`GET /battles/{id}${rest}`, ended.id]),
      ...['me', 'cards', 'collection', 'decks', 'me/battles', 'me/battles/active', 'me/journal'].map(
        (path): [string] => [`GET /${path}`],
      ),
    ];
    for (const [route, id = '', sent] of calls) {
      const [method, path] = route.split(' ') as [string, string];
      const { status, body } = await player.request(route.replace('{id}', id), sent);
      const { schema } =
        paths[`/api/v1${path}`][method.toLowerCase()].responses[status].content['application/json'];
      expect([route, z.fromJSONSchema(schema).safeParse(body).error]).toEqual([route, undefined]);
    }
    const refusal = await player.request(`GET /battles/${randomUUID()}`);
    expect(z.fromJSONSchema(components.schemas.Problem).safeParse(refusal.body).error).toBeUndefined();
  });

  it('has a page to browse, which needs no other host', async () => {
    const page = await fetch(`${origin}/api/docs`);
    expect(page.headers.get('content-type')).toContain('text/html');
    const parts = [...(await page.text()).matchAll(/(?:src|href)=["']([^"'#]+)/g)].map(
      ([, url]) => new URL(url!, page.url),
    );
    expect(parts.length).toBeGreaterThan(2);
    for (const part of parts) {
      expect(part.origin).toBe(origin);
      const reply = await fetch(part);
      await reply.arrayBuffer();
      expect([part.pathname, reply.status]).toEqual([part.pathname, 200]);
    }
  });
});
