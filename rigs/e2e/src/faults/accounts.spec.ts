import { READY_DECKS } from '@parlor/card-catalog';
import { battleEnded, editProfile, getMe, getMyStatistics, signOut, signUp } from '@parlor/contracts';
import { NatsBus } from '@parlor/messaging';
import { layoutFromSketch } from '@parlor/puzzle-rules';
import { createLog } from '@parlor/service-kit';
import {
  type Cluster,
  type Daemon,
  eventually,
  freePort,
  parlorDaemon,
  runParlor,
  startSmallCluster,
} from '@parlor/testbed';
import { writeInJournal } from '../testing/journal';
import { challengeBattle, surrender } from '../testing/matches';
import { anotherDevice, holdSocket, newMember, PASSWORD, uniqueName } from '../testing/members';
import { heard, winBy } from '../testing/published-events';
import { describeIn } from '../testing/modes';
import { newGuest, Player, request } from '../testing/players';
import { everyRow, withSql } from '../testing/sql';

const TOKEN_SECONDS = 3;

describeIn('cluster')('accounts on a cluster', () => {
  let cluster: Cluster;
  let bus: NatsBus;
  beforeAll(async () => {
    cluster = await startSmallCluster({ replicas: { accounts: 1 } });
    bus = await NatsBus.connect(cluster.settings.NATS_URL!, createLog('silent'));
  });

  /** A second gateway, with rate limits and short-lived tokens. */
  const strict = { origin: '' };
  let strictDaemon: Daemon;
  const throughStrict = ({ token, id }: Player) => new Player(strict.origin, token, id);
  beforeAll(async () => {
    // Nothing here may need Redis. Without it, a slow reply of its own cannot upset a count either.
    await cluster.redis.daemon.stop();
    const PORT = String(await freePort());
    const settings = { ...cluster.settings, PORT, RATE_LIMITS: 'on', TOKEN_SECONDS: String(TOKEN_SECONDS) };
    strictDaemon = await parlorDaemon(['serve', 'gateway'], settings).start();
    strict.origin = `http://127.0.0.1:${PORT}`;
  });
  afterAll(async () => {
    await Promise.all([bus?.close(), strictDaemon?.stop()]);
    await cluster?.stop();
  });

  async function tablesHolding(pattern: RegExp) {
    const tables = Object.entries(await everyRow(cluster.settings));
    return tables.filter(([, rows]) => rows.some((row) => pattern.test(row))).map(([name]) => name);
  }

  it("erases a leaver's name and writing from every table, even after a rebuild; the opponent keeps the history", async () => {
    const personal = /quillwort/i;
    const { player: leaver, recoveryCode } = await newMember(cluster, 'Quillwort');
    const opponent = await newGuest(cluster);
    await leaver.call(editProfile, { nickname: 'Old Quillwort' });
    await writeInJournal(leaver, 'The quillwort by the gate.');
    const level = layoutFromSketch(2, ['r.b', '...', '..p']);
    for (const [route, body] of Object.entries({
      'POST /decks': { name: 'Quillwort deck', cardIds: READY_DECKS[0].cardIds },
      'POST /custom-cards': { thought: 'Quillwort grows where nobody looks.', theme: 'hope' },
      'POST /puzzles/shared': { level, title: 'Quillwort corner', hints: ['Mind the quillwort'] },
    })) {
      expect((await leaver.request(route, body)).status).toBe(201);
    }
    await surrender(opponent, await challengeBattle(leaver, opponent));
    await eventually(() => challengeBattle(leaver, opponent));

    const services = [
      ...new Set((await tablesHolding(personal)).map((table) => table.split('.')[0]!)),
    ].sort();
    expect(services).toEqual(['accounts', 'battles', 'collection', 'decks', 'puzzles']);
    const exported = (await leaver.request('GET /me/export')).body.services;
    for (const service of services) expect(JSON.stringify(exported[service])).toMatch(personal);
    expect(await tablesHolding(new RegExp(`${PASSWORD}|${recoveryCode.replaceAll('-', '-?')}`))).toEqual([]);

    expect((await leaver.request('POST /me/deletion', { confirm: true, password: PASSWORD })).status).toBe(
      200,
    );
    const expectGone = async () => {
      expect(await tablesHolding(personal)).toEqual([]);
      expect(await tablesHolding(new RegExp(leaver.id))).toContain('battles.erased_players');
      expect(
        (await tablesHolding(new RegExp(leaver.id))).filter((table) =>
          /^accounts\.(?!events|outbox|announced)/.test(table),
        ),
      ).toEqual([]);
      expect((await opponent.request('GET /me/battles')).body.items).toMatchObject([
        { won: true, victoryType: 'surrender', opponentName: 'A former player' },
        { won: false, opponentName: 'A former player' },
      ]);
      expect(await opponent.call(getMyStatistics)).toMatchObject({ battles: 2, winsAgainstPeople: 1 });
    };
    await eventually(expectGone);
    for (const service of services)
      expect((await runParlor(['rebuild', service], cluster.settings)).code).toBe(0);
    await expectGone();
  });

  it('stores no answer that arrives after the erasure', async () => {
    const player = await newGuest(cluster);
    await withSql(cluster.settings, (sql) =>
      sql.query('INSERT INTO battles.erased_players VALUES ($1)', [player.id]),
    );
    await writeInJournal(player, 'A latecomer');
    expect(await tablesHolding(/latecomer/)).toEqual([]);
  });

  it('counts a result that is delivered twice once', async () => {
    const player = await newGuest(cluster);
    const resultWith = (growth: number) =>
      JSON.stringify(heard(battleEnded, winBy(player.id, { growth, ratingChange: 25 })).event);
    const twice = resultWith(1);
    for (const event of [twice, twice, resultWith(2)]) await bus.publishDurably(battleEnded.type, event);
    await eventually(async () => expect((await player.call(getMyStatistics)).bestGrowth).toBe(2));
    expect((await player.call(getMyStatistics)).battles).toBe(2);
    expect((await player.call(getMe)).rating).toBe(1050);
  });

  it('breaks off an export when a later page fails', async () => {
    const { token } = await newGuest(cluster);
    const download = async () => {
      const headers = { authorization: `Bearer ${token}` };
      return (await fetch(`${cluster.origin}/api/v1/me/export`, { headers })).text();
    };
    await withSql(cluster.settings, async (sql) => {
      // The journal is not on the first page, and the call for it times out.
      await sql.query('BEGIN; LOCK TABLE battles.journal');
      await expect(download()).rejects.toThrow('terminated');
    });
    expect(JSON.parse(await download()).services.battles.journal).toEqual([]);
  });

  it("closes a socket when a member's token expires, and refuses the token", async () => {
    // On a slow machine a token may expire before its socket has opened; then another is tried.
    const [member, held] = await eventually(async () => {
      const guest = await newGuest(strict);
      await guest.call(signUp, { name: uniqueName(), password: PASSWORD });
      const held = await holdSocket(guest);
      expect(held.frames[0]).toMatchObject({ type: 'ready' });
      return [guest, held] as const;
    });
    expect(await held.lastWords).toMatchObject({ status: 401, code: 'token_expired' });
    expect((await member.request('GET /me')).body.code).toBe('invalid_token');
  });

  it('limits sign-ins by name, known or not and however spelt, and then by address', async () => {
    const signIn = async (name: string, password = 'a guess') =>
      (await request(strict.origin, 'POST /auth/sign-in', { body: { name, password } })).status;
    const tenAtOnce = (name: () => string) => Promise.all(Array.from({ length: 10 }, () => signIn(name())));
    for (const name of [(await newMember(cluster)).name, uniqueName()]) {
      expect(await tenAtOnce(() => name)).toEqual(Array(10).fill(403));
      expect(await signIn(name.toUpperCase(), PASSWORD)).toBe(429);
    }
    expect((await tenAtOnce(uniqueName)).sort()).toEqual([...Array(8).fill(403), 429, 429]);
  });

  it('revokes on every gateway by broadcast alone; with accounts down it answers 503, not 401', async () => {
    const { player, name } = await newMember(cluster);
    const [staying, unseen] = [await anotherDevice(cluster, name), await anotherDevice(cluster, name)];
    const [revoked, kept] = [
      await holdSocket(throughStrict(player)),
      await holdSocket(throughStrict(staying)),
    ];

    await player.call(signOut);
    const accounts = cluster.replicasOf('accounts')[0]!.daemon;
    await accounts.kill();
    expect(await revoked.lastWords).toMatchObject({ status: 401 });
    const statusOf = async (who: Player, route = 'GET /decks') =>
      (await throughStrict(who).request(route)).status;
    expect([await statusOf(player), await statusOf(staying)]).toEqual([401, 200]);
    expect([
      await statusOf(unseen),
      await statusOf(unseen, 'GET /auth/whoami'),
      await statusOf(staying, 'GET /me/export'),
    ]).toEqual([503, 503, 503]);
    expect(await (await holdSocket(throughStrict(unseen))).lastWords).toMatchObject({ status: 503 });

    await accounts.start();
    expect(await statusOf(unseen)).toBe(200);
    expect(kept.socket.readyState).toBe(kept.socket.OPEN);
    kept.socket.close();
  });
});
