import { randomUUID } from 'node:crypto';
import { downloadMyData, editProfile, getMe, getMyStatistics } from '@parlor/contracts';
import { eventually } from '@parlor/testbed';
import { writeInJournal } from '../testing/journal';
import { anotherDevice, holdSocket, newMember, PASSWORD, uniqueName } from '../testing/members';
import { inBothModes } from '../testing/modes';
import { newGuest, type Player, request } from '../testing/players';

const statusOf = async (player: Player) => (await player.request('GET /me')).status;
const SESSION_ENDED = { type: 'error', status: 401, code: 'invalid_token' };
const newPassword = 'an orchard under snow';

inBothModes('accounts', (parlor) => {
  const post = (path: string, body: unknown) => request(parlor.origin, `POST ${path}`, { body });

  describe('signing up and in', () => {
    it("keeps a guest's decks, nickname and settings, and shows them on another device", async () => {
      const [guest, name] = [await newGuest(parlor, '<b>Wren</b>'), uniqueName()];
      const avatar = { emblem: 'moon', colour: 'teal' } as const;
      await guest.call(editProfile, { avatar, settings: { theme: 'dark', volume: 20 } });
      await guest.call(editProfile, { settings: { volume: 0 } });
      const decks = (await guest.request('GET /decks')).body;
      expect(
        (await guest.request('POST /auth/sign-up', { name, password: 'cafe\u0301 au lait' })).status,
      ).toBe(201);

      const elsewhere = await anotherDevice(parlor, ` ${name.toUpperCase()}`, 'caf\u00e9 au lait');
      expect(await elsewhere.call(getMe)).toMatchObject({
        id: guest.id,
        name,
        nickname: '<b>Wren</b>',
        avatar,
        settings: { theme: 'dark', volume: 0 },
      });
      expect((await elsewhere.request('GET /decks')).body).toEqual(decks);
      expect(await statusOf(guest)).toBe(200);
    });

    it('gives a name to one of several who race for it in different spellings', async () => {
      const tail = randomUUID().slice(0, 8);
      const names = ['Zo\u00eb', 'ZOE\u0308', 'ｚｏ\u00eb', 'Z\u200bo\u00eb'].map((name) => name + tail);
      const guests = await Promise.all(names.map(() => newGuest(parlor)));
      const replies = await Promise.all(
        guests.map((guest, index) =>
          guest.request('POST /auth/sign-up', { name: names[index], password: PASSWORD }),
        ),
      );
      expect(replies.map(({ body }) => body.code).sort()).toEqual([
        'name_taken',
        'name_taken',
        'name_taken',
        undefined,
      ]);

      const [loser, name] = [guests[replies.findIndex(({ status }) => status === 409)]!, uniqueName()];
      await loser.request('POST /auth/sign-up', { name, password: PASSWORD });
      expect(await loser.call(getMe)).toMatchObject({ name, nickname: name });
    });

    it.each([
      [{ name: 'x'.repeat(25) }, 'name: Must be at most 24 characters'],
      [{ name: '\u3164' }, 'name: Must not be blank'],
      [{ password: 'seven77' }, 'password: Must be at least 8 characters'],
      [{ password: 'x'.repeat(129) }, 'password: Must be at most 128 characters'],
    ])('refuses %j', async (fault, detail) => {
      const body = { name: uniqueName(), password: PASSWORD, ...fault };
      expect((await (await newGuest(parlor)).request('POST /auth/sign-up', body)).body).toMatchObject({
        status: 400,
        detail,
      });
    });

    it('answers an unknown name exactly as it does a wrong secret', async () => {
      const { name } = await newMember(parlor);
      for (const [path, secrets] of [
        ['/auth/sign-in', { password: 'not the one' }],
        ['/auth/recover', { recoveryCode: 'AAAAA-AAAAA-AAAAA-AAAAA', newPassword }],
      ] as const) {
        const known = await post(path, { name, ...secrets });
        expect(known.status).toBe(403);
        expect((await post(path, { name: uniqueName(), ...secrets })).body).toEqual(known.body);
      }
    });

    it('shows the same code for a repeated sign-up, and refuses any other second one', async () => {
      const guest = await newGuest(parlor);
      const body = { name: uniqueName(), password: PASSWORD, commandId: randomUUID() };
      const signUp = async (change = {}) =>
        (await guest.request('POST /auth/sign-up', { ...body, ...change })).body;
      const first = await signUp();
      expect(first.recoveryCode).toMatch(/^(\w{5}-){3}\w{5}$/);
      expect(await signUp()).toEqual(first);
      expect((await signUp({ password: newPassword })).code).toBe('command_id_used');
      expect((await signUp({ commandId: randomUUID() })).code).toBe('already_signed_up');
    });
  });

  it('works out statistics from a real battle', async () => {
    const player = await newGuest(parlor);
    const { result, seat, you } = await player.playToEnd((await player.startBattle()).id);
    await eventually(async () => expect((await player.call(getMyStatistics)).battles).toBe(1));
    const statistics = await player.call(getMyStatistics);
    expect(statistics).toMatchObject({
      wins: Number(result!.winner === seat),
      bestGrowth: you.growth,
      combos: you.combos,
    });
    expect(statistics.themeProfile.reduce((sum, { plays }) => sum + plays, 0)).toBe(statistics.cardsPlayed);
    expect(you.themes).toEqual(expect.arrayContaining(statistics.themeProfile.map(({ theme }) => theme)));
  });

  it("exports every service's data, over several pages, and no secret", async () => {
    const { player, name, recoveryCode } = await newMember(parlor);
    await writeInJournal(player, 'I "kept" the\nletter 💌');
    for (let battles = 0; battles < 6; battles++)
      await player.act(await player.startBattle(), { type: 'surrender' });
    const active = await player.startBattle();
    const history = (await player.request('GET /me/battles?limit=100')).body.items;

    const { headers, body } = await player.request('GET /me/export');
    expect(headers.get('content-disposition')).toMatch(/^attachment; filename="parlor-.*\.json"$/);
    const { services } = downloadMyData.reply.parse(body);
    expect(Object.keys(services)).toEqual(expect.arrayContaining(['collection', 'decks', 'puzzles']));
    expect(services.accounts!.profile).toMatchObject([{ name }]);
    expect(services.battles).toMatchObject({
      activeBattles: [{ battleId: active.id }],
      finishedBattles: history.map(({ battleId }: { battleId: string }) => ({ battleId })),
      journal: [{ answer: 'I "kept" the\nletter 💌' }],
    });
    expect(JSON.stringify(body)).not.toMatch(new RegExp(`argon2|${recoveryCode}`));
  });

  it('deletes an account only with confirmation and its password, and frees the name', async () => {
    const { player, name } = await newMember(parlor);
    const other = await anotherDevice(parlor, name);
    const { lastWords } = await holdSocket(other);
    const remove = async (body: object) => (await player.request('POST /me/deletion', body)).status;
    expect(await remove({ password: PASSWORD })).toBe(400);
    expect(await remove({ confirm: true })).toBe(403);
    expect(await remove({ confirm: true, password: 'a guess' })).toBe(403);

    expect(await remove({ confirm: true, password: PASSWORD })).toBe(200);
    expect((await other.request('GET /decks')).status).toBe(401);
    expect(await lastWords).toMatchObject(SESSION_ENDED);
    await expect(anotherDevice(parlor, name)).rejects.toMatchObject({ code: 'wrong_credentials' });
    expect((await newMember(parlor, name)).player.id).not.toBe(player.id);
  });
});
