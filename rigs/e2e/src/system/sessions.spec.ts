import { randomUUID } from 'node:crypto';
import { banPlayer, createApiToken, derivedId, MAX_SESSIONS, signOut } from '@parlor/contracts';
import { eventually } from '@parlor/testbed';
import { decodeJwt, type JWTPayload } from 'jose';
import { asScript, reason } from '../testing/admins';
import { forAnHour, signedWith } from '../testing/forgery';
import { anotherDevice, holdSocket, newMember, PASSWORD } from '../testing/members';
import { inBothModes } from '../testing/modes';
import { newGuest, type Player, request } from '../testing/players';

const statusOf = async (player: Player) => (await player.request('GET /me')).status;
const SESSION_ENDED = { type: 'error', status: 401, code: 'invalid_token' };
const newPassword = 'an orchard under snow';

inBothModes('an account', (parlor) => {
  const post = (path: string, body: unknown) => request(parlor.origin, `POST ${path}`, { body });
  const forge = (claims: JWTPayload) => signedWith(parlor.settings.AUTH_SECRET!, claims);
  const statusWith = async (token: string) =>
    (await request(parlor.origin, 'GET /me/export', { token })).status;

  describe('a leaked AUTH_SECRET', () => {
    it("opens nobody else's account with one's own session", async () => {
      const [victim, thief] = [await newGuest(parlor), await newGuest(parlor)];
      const token = await forge({ ...decodeJwt(thief.token), sub: victim.id });
      expect(await statusWith(token)).toBe(401);
      expect(await (await holdSocket({ origin: parlor.origin, token })).lastWords).toMatchObject(
        SESSION_ENDED,
      );
      expect(await statusWith(await forge(decodeJwt(thief.token)))).toBe(200);
    });

    it("opens no session by its id, which follows from a guest's, and ends none either", async () => {
      const [victim, { player: thief, name }] = [await newGuest(parlor), await newMember(parlor)];
      const claims = { sub: victim.id, sid: derivedId('first session', victim.id), ...forAnHour() };
      expect(decodeJwt(victim.token).sid).toBe(claims.sid);
      const borrowed = { ...decodeJwt(thief.token), ...claims };
      for (const forged of [claims, borrowed, { ...borrowed, kid: 'replaced' }, { ...claims, api: true }]) {
        const token = await forge(forged);
        expect(await statusWith(token)).toBe(401);
        const body = { name, password: PASSWORD };
        await request(parlor.origin, 'POST /auth/sign-in', { body, cookie: `parlor_token=${token}` });
      }
      expect(await statusOf(victim)).toBe(200);
    });

    it('does not sign out a banned player, who alone may do that', async () => {
      const victim = await newGuest(parlor);
      await asScript(parlor).call(banPlayer, { id: victim.id, reason });
      const token = await forge({ sub: victim.id, sid: decodeJwt(victim.token).sid, ...forAnHour() });
      expect((await request(parlor.origin, 'POST /auth/sign-out', { token })).status).toBe(401);
      expect((await victim.request('POST /auth/sign-out')).status).toBe(200);
    });

    it("makes no API token from its id, and no owner's token from an API token", async () => {
      const { player } = await newMember(parlor);
      const { id, token } = await player.call(createApiToken, { name: 'Owl', password: PASSWORD });
      expect(await statusWith(await forge({ sub: player.id, sid: id, api: true }))).toBe(401);
      expect(await statusWith(await forge({ ...decodeJwt(token), api: undefined, ...forAnHour() }))).toBe(
        401,
      );
      expect(await statusWith(token)).toBe(403);
    });
  });

  describe('sessions', () => {
    it('lets a guest back in long after the token has expired, but not a member', async () => {
      const [guest, { player: member }] = [await newGuest(parlor), await newMember(parlor)];
      const expired = ({ token }: Player) => forge({ ...decodeJwt(token), iat: 1000, exp: 2000 });
      expect(await statusWith(await expired(member))).toBe(401);
      const token = await expired(guest);
      const { body, headers } = await request(parlor.origin, 'GET /me', { cookie: `parlor_token=${token}` });
      expect([body.id, headers.get('set-cookie')]).toEqual([
        guest.id,
        expect.stringContaining('Max-Age=34560000'),
      ]);
      const { socket, frames } = await holdSocket({ origin: parlor.origin, token });
      socket.send(JSON.stringify({ type: 'ping' }));
      await eventually(async () => expect(frames.map(({ type }) => type)).toEqual(['ready', 'pong']));
      socket.close();
    });

    it('signs out one device, with its socket and its renewed token, and no other', async () => {
      const { player, name } = await newMember(parlor);
      const other = await anotherDevice(parlor, name);
      const { token } = (await player.request('POST /auth/renew')).body;
      const { lastWords } = await holdSocket({ origin: parlor.origin, token });
      await player.call(signOut);
      expect(await statusOf(player)).toBe(401);
      expect((await request(parlor.origin, 'GET /decks', { token })).status).toBe(401);
      expect(await lastWords).toMatchObject(SESSION_ENDED);
      expect(await statusOf(other)).toBe(200);
    });

    it('signs out everywhere', async () => {
      const { player, name } = await newMember(parlor);
      const other = await anotherDevice(parlor, name);
      const { lastWords } = await holdSocket(other);
      await player.request('POST /auth/sign-out-everywhere');
      expect([await statusOf(player), await statusOf(other)]).toEqual([401, 401]);
      expect(await lastWords).toMatchObject(SESSION_ENDED);
      expect(await statusOf(await anotherDevice(parlor, name))).toBe(200);
    });

    it("does not let a guest's first command bring back an ended session", async () => {
      const body = { commandId: randomUUID() };
      const { token } = (await post('/auth/guest', body)).body;
      await request(parlor.origin, 'POST /auth/sign-out', { token });
      expect((await post('/auth/guest', body)).body.code).toBe('command_id_used');
    });

    it('ends the idlest session when there are too many', async () => {
      const { player, name } = await newMember(parlor);
      const second = await anotherDevice(parlor, name);
      for (let sessions = 2; sessions <= MAX_SESSIONS; sessions++) await anotherDevice(parlor, name);
      expect([await statusOf(player), await statusOf(second)]).toEqual([401, 200]);
    });

    it('renews an ageing cookie, and neither a new one nor a bearer token', async () => {
      const { token } = await newGuest(parlor);
      const claims = decodeJwt(token);
      const month = 30 * 86_400;
      const aged = await forge({ ...claims, iat: claims.iat! - month, exp: claims.exp! - month });
      const cookieFor = async (headers: Record<string, string>) =>
        (await fetch(`${parlor.origin}/api/v1/me`, { headers })).headers.get('set-cookie');

      expect(await cookieFor({ cookie: `parlor_token=${token}` })).toBeNull();
      expect(await cookieFor({ authorization: `Bearer ${aged}` })).toBeNull();
      const renewed = await cookieFor({ cookie: `parlor_token=${aged}`, referer: 'https://parlor.example/' });
      expect(renewed).toMatch(/Max-Age=34560000;.*HttpOnly; Secure/);
      const { sid, exp } = decodeJwt(/parlor_token=([^;]+)/.exec(renewed!)![1]!);
      expect(sid).toBe(claims.sid);
      expect(exp).toBeGreaterThanOrEqual(claims.exp!);
    });
  });

  describe('passwords and recovery', () => {
    it('changes the password only with the old one, and ends the other sessions', async () => {
      const { player, name } = await newMember(parlor);
      const other = await anotherDevice(parlor, name);
      const body = { password: PASSWORD, newPassword, commandId: randomUUID() };
      const change = async (fault = {}) =>
        (await player.request('POST /auth/password', { ...body, ...fault })).status;
      expect([await change({ password: 'a guess' }), await statusOf(other)]).toEqual([403, 200]);

      expect([await change(), await change()]).toEqual([200, 200]);
      expect([await statusOf(player), await statusOf(other)]).toEqual([200, 401]);
      await expect(anotherDevice(parlor, name)).rejects.toMatchObject({ code: 'wrong_credentials' });
      expect((await anotherDevice(parlor, name, newPassword)).id).toBe(player.id);
    });

    it('leaves no session that was opened with the old password during the change', async () => {
      const { player, name } = await newMember(parlor);
      const changed = player.request('POST /auth/password', { password: PASSWORD, newPassword });
      const tries = await Promise.allSettled(Array.from({ length: 4 }, () => anotherDevice(parlor, name)));
      expect((await changed).status).toBe(200);
      for (const tried of tries) {
        if (tried.status === 'fulfilled') expect(await statusOf(tried.value)).toBe(401);
        else expect(tried.reason.code).toBe('wrong_credentials');
      }
    });

    it('recovers once with a code however it is typed, ends every session and gives a new code', async () => {
      const { player, name, recoveryCode } = await newMember(parlor);
      const typed = recoveryCode.toLowerCase().replaceAll('-', ' ').replaceAll('0', 'o').replaceAll('1', 'l');
      const bodies = [1, 2].map(() => ({ name, recoveryCode: typed, newPassword, commandId: randomUUID() }));
      const replies = await Promise.all(bodies.map((body) => post('/auth/recover', body)));
      expect(replies.map(({ status }) => status).sort()).toEqual([200, 403]);

      const winner = replies.findIndex(({ status }) => status === 200);
      const { token, recoveryCode: next } = replies[winner]!.body;
      expect((await request(parlor.origin, 'GET /me', { token })).body.id).toBe(player.id);
      expect(await statusOf(player)).toBe(401);
      expect((await anotherDevice(parlor, name, newPassword)).id).toBe(player.id);
      expect((await post('/auth/recover', bodies[winner])).body.recoveryCode).toBe(next);
      expect((await post('/auth/recover', { name, recoveryCode: next, newPassword })).status).toBe(200);
      expect((await post('/auth/recover', bodies[winner])).status).toBe(403);
    });

    it('replaces a lost code, for the password', async () => {
      const { player, name, recoveryCode } = await newMember(parlor);
      expect((await player.request('POST /auth/recovery-code', { password: 'a guess' })).status).toBe(403);
      const { body } = await player.request('POST /auth/recovery-code', { password: PASSWORD });
      expect((await post('/auth/recover', { name, recoveryCode, newPassword })).status).toBe(403);
      expect((await post('/auth/recover', { name, ...body, newPassword })).status).toBe(200);
    });
  });
});
