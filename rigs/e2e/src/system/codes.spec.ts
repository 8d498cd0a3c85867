import { randomUUID } from 'node:crypto';
import { readFileSync, rmSync } from 'node:fs';
import { join } from 'node:path';
import { craftCard, getSatchel, redeemCode } from '@parlor/contracts';
import { runParlor, temporaryFolder } from '@parlor/testbed';
import { GIFT, mint, ownedBy } from '../testing/codes';
import { describeIn, inBothModes, sharedDeployment } from '../testing/modes';
import { newGuest } from '../testing/players';

inBothModes('one-use codes', (parlor) => {
  it('are minted by an admin alone, and the same again for a repeated command', async () => {
    const player = await newGuest(parlor);
    expect((await player.request('POST /admin/codes', { cardIds: [GIFT.id] })).status).toBe(403);
    const [cardIds, commandId] = [Array(200).fill(GIFT.id), randomUUID()];
    const codes = await mint(parlor, cardIds, commandId);
    expect(new Set(codes).size).toBe(200);
    expect(await mint(parlor, cardIds, commandId)).toEqual(codes);
    await expect(mint(parlor, [...cardIds, GIFT.id])).rejects.toMatchObject({ status: 400 });
    await expect(mint(parlor, ['no-such-card'])).rejects.toMatchObject({ code: 'card_not_found' });
  });

  it('grant one copy, however they are typed and however often', async () => {
    const [player, [code = '']] = await Promise.all([newGuest(parlor), mint(parlor)]);
    const card = { cardId: GIFT.id, copies: 1, isNew: true, ink: 0 };
    const typed = ` ${code.toLowerCase().replaceAll('-', ' ')} `;
    expect(await player.call(redeemCode, { code: typed })).toEqual({ card, repeated: false });
    expect(await player.call(redeemCode, { code })).toEqual({ card, repeated: true });
    expect(await ownedBy(player)).toMatchObject({ copies: 1, source: 'code' });
  });

  it('go to one of several players who race, and the others are told', async () => {
    const [code] = await mint(parlor);
    const players = await Promise.all([1, 2, 3].map(() => newGuest(parlor)));
    const body = { code, commandId: randomUUID() };
    const replies = await Promise.all(players.map((player) => player.request('POST /codes/redeem', body)));
    expect(replies.map(({ body }) => body.code ?? 'granted').sort()).toEqual([
      'code_used',
      'code_used',
      'granted',
    ]);
    const copies = await Promise.all(players.map(async (player) => (await ownedBy(player))?.copies ?? 0));
    expect(copies).toEqual(replies.map(({ status }) => Number(status === 200)));
  });

  it('give ink for spare copies, which crafts a chosen card once', async () => {
    const player = await newGuest(parlor);
    for (const code of await mint(parlor, Array(9).fill('the-bishop')))
      await player.call(redeemCode, { code });
    expect((await player.call(getSatchel)).ink).toBe(45);
    const order = { cardId: GIFT.id, commandId: randomUUID() };
    const crafted = await player.call(craftCard, order);
    expect(crafted).toMatchObject({ ink: 25, card: { cardId: GIFT.id, copies: 1 } });
    expect(await player.call(craftCard, order)).toEqual(crafted);
    const replies = await Promise.all(
      [1, 2].map(() => player.request('POST /collection/craft', { cardId: GIFT.id })),
    );
    expect(replies.map(({ body }) => body.code ?? body.ink).sort()).toEqual([5, 'not_enough_ink']);
    expect(await ownedBy(player)).toMatchObject({ copies: 2, source: 'crafted' });
  });
});

describeIn('solo')('parlor codes mint', () => {
  const { origin, settings } = sharedDeployment('solo');
  const run = (args: string[], ADMIN_TOKEN = settings.ADMIN_TOKEN) =>
    runParlor(['codes', 'mint', '--url', origin, ...args], { ADMIN_TOKEN });

  it('prints links that work, and writes a sheet but never over another', async () => {
    const folder = temporaryFolder();
    const sheet = join(folder, 'codes.html');
    const { stdout } = await run([GIFT.title.toUpperCase(), '--count', '2', '--sheet', sheet]);
    const codes = stdout
      .trim()
      .split('\n')
      .map((link) => link.replace(`${origin}/cards/${GIFT.id}#code=`, ''));
    expect(await run([GIFT.id, '--sheet', sheet])).toMatchObject({
      code: 1,
      stdout: '',
      stderr: expect.stringContaining('already exists'),
    });
    const player = await newGuest({ origin });
    for (const code of codes) {
      expect(readFileSync(sheet, 'utf8')).toContain(code);
      await player.call(redeemCode, { code });
    }
    expect(await ownedBy(player)).toMatchObject({ copies: 2 });
    rmSync(folder, { recursive: true });
  });

  it('names a mistyped card, and a wrong token', async () => {
    expect(await Promise.all([run(['the-bishp']), run([GIFT.id], randomUUID())])).toMatchObject([
      { code: 1, stderr: 'No card is called "the-bishp". The nearest id is the-bishop.\n' },
      { code: 1, stderr: `${origin} does not accept this ADMIN_TOKEN.\n` },
    ]);
  });
});
