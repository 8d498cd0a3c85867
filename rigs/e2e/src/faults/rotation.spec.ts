import { randomUUID } from 'node:crypto';
import { readFileSync } from 'node:fs';
import { createApiToken } from '@parlor/contracts';
import { type Daemon, type Environment, parlorDaemon, runParlor } from '@parlor/testbed';
import { decodeJwt } from 'jose';
import { forAnHour, signedWith } from '../testing/forgery';
import { newMember, PASSWORD } from '../testing/members';
import { describeIn } from '../testing/modes';
import { newGuest, request } from '../testing/players';
import type { Sample } from '../testing/sample-data';
import { withSoloOnPostgres } from '../testing/solo-on-postgres';
import { rowsOf } from '../testing/sql';

const FIXTURE = 'rigs/e2e/src/fixtures/0.1.0';

describeIn('cluster')('changing AUTH_SECRET', () => {
  const sample: Sample = JSON.parse(readFileSync(`${FIXTURE}.json`, 'utf8'));
  const [oldGuest, other] = sample.players as [Sample['players'][number], Sample['players'][number]];
  let released: string;
  const parlor = withSoloOnPostgres({}, undefined, async (settings) => {
    released = (await runParlor(['restore', '--show-secret', `${FIXTURE}.backup`])).stdout.trim();
    const restored = await runParlor(['restore', `${FIXTURE}.backup`], {
      ...settings,
      PREVIOUS_AUTH_SECRET: released,
    });
    expect(restored).toMatchObject({ code: 0, stderr: '' });
  });
  let daemon: Daemon | undefined;
  afterAll(() => daemon?.stop());

  async function restartWith(changes: Environment) {
    await (daemon ?? parlor().daemon).stop();
    daemon = await parlorDaemon(['start'], { ...parlor().settings, ...changes }).start();
  }
  const statusWith = async (token: string) => (await request(parlor().origin, 'GET /me', { token })).status;
  async function renewedCookie(token: string) {
    const { headers } = await request(parlor().origin, 'GET /me', { cookie: `parlor_token=${token}` });
    return /parlor_token=([^;]+)/.exec(headers.get('set-cookie')!)![1]!;
  }

  const tokens: string[] = [];

  it('keeps the tokens of 0.1.0 with PREVIOUS_AUTH_SECRET, each for its own player, and replaces their cookies', async () => {
    const { player } = await newMember(parlor());
    const { token: apiToken } = await player.call(createApiToken, { name: 'Owl', password: PASSWORD });
    tokens.push(player.token, apiToken, (await newGuest(parlor())).token);
    expect(await statusWith(oldGuest.token)).toBe(401);

    await restartWith({ AUTH_SECRET: randomUUID(), PREVIOUS_AUTH_SECRET: released });
    const claims = decodeJwt(oldGuest.token);
    expect(await statusWith(await signedWith(released, { ...claims, iat: 1000, exp: 2000 }))).toBe(200);
    expect(await statusWith(await signedWith(released, { ...claims, sub: other.id }))).toBe(401);

    const cookies = await Promise.all([1, 2].map(() => renewedCookie(oldGuest.token)));
    const isKeylessRetired = async () =>
      (
        await rowsOf(
          parlor().settings,
          'SELECT FROM accounts.sessions WHERE id = $1 AND keyless_until > now()',
          claims.sid,
        )
      ).length > 0;
    expect(await isKeylessRetired()).toBe(false);
    for (const token of [...cookies, oldGuest.token]) expect(await statusWith(token)).toBe(200);
    expect(await isKeylessRetired()).toBe(true);
    tokens.push(...cookies);
  });

  it('signs nobody else out, whatever PREVIOUS_AUTH_SECRET is, and lets no expiry be edited', async () => {
    // An hour passes.
    await rowsOf(
      parlor().settings,
      `UPDATE accounts.sessions SET keyless_until = keyless_until - interval '1 hour'`,
    );
    await restartWith({ AUTH_SECRET: released, PREVIOUS_AUTH_SECRET: 'x' });
    expect(await Promise.all(tokens.map(statusWith))).toEqual([200, 200, 200, 200, 200]);
    expect(await statusWith(oldGuest.token)).toBe(401);

    const [member, first] = [tokens[0]!, parlor().settings.AUTH_SECRET!];
    expect(await statusWith(await signedWith(first, { ...decodeJwt(member), ...forAnHour() }))).toBe(401);
    const renewed = await renewedCookie(member);
    expect(decodeJwt(renewed).kid).not.toBe(decodeJwt(member).kid);
    expect(await statusWith(renewed)).toBe(200);
  });
});
