import { randomUUID } from 'node:crypto';
import { CATALOG, READY_DECKS } from '@parlor/card-catalog';
import { writeDeckLink } from '@parlor/card-decks';
import { ParlorApi } from '@parlor/client';
import { getMe, publishLevel, takeDownLevel } from '@parlor/contracts';
import { inBothModes } from '../testing/modes';
import { newGuest } from '../testing/players';
import { worlds } from '../testing/puzzles';

const MARKUP = `"><b>$& 'x'`;
const AS_TEXT = '&#34;&#62;&#60;b&#62;$&#38; &#39;x&#39;';
const level = worlds[0]!.levels[0]!;

inBothModes("the gateway's pages", (parlor) => {
  const get = (path: string, headers = {}) => fetch(parlor.origin + path, { headers });

  async function preview(path: string) {
    const html = await (await get(path)).text();
    const tag = (name: string) => new RegExp(`property="og:${name}" content="([^"]*)"`).exec(html)?.[1];
    expect(html).not.toContain('<b>');
    expect(html).toContain(`<title>${tag('title')}`);
    return `${tag('title')} | ${tag('description')}`;
  }

  it.each(['/', '/grimoire/print', '/admin', '/api/docs', '/api/v1/cards', '/no/such.file'])(
    'send a strict policy with %s',
    async (path) => {
      const headers = Object.fromEntries((await get(path)).headers);
      expect(headers['content-security-policy']).toMatch(/^default-src 'none'; script-src 'self';/);
      expect(headers['content-security-policy']).not.toMatch(/unsafe-(inline|eval)|\*|https?:/);
      expect(headers).toMatchObject({
        'x-content-type-options': 'nosniff',
        'x-frame-options': 'DENY',
        'referrer-policy': 'same-origin',
        'cross-origin-opener-policy': 'same-origin',
      });
    },
  );

  it.each(['br', 'gzip'])(
    'compress assets and large replies with %s, and cache assets for good',
    async (coding) => {
      const page = await get('/');
      expect(page.headers.get('cache-control')).toBe('no-cache');
      const [script] = /\/assets\/[^"]+\.js/.exec(await page.text())!;
      const accept = { 'accept-encoding': coding };
      expect(Object.fromEntries((await get(script, accept)).headers)).toMatchObject({
        'content-encoding': coding,
        'content-type': expect.stringContaining('javascript'),
        'cache-control': 'public, max-age=31536000, immutable',
        vary: 'accept-encoding',
      });
      const cards = await get('/api/v1/cards', accept);
      expect(cards.headers.get('content-encoding')).toBe(coding);
      expect(await cards.json()).toEqual(
        await (await get('/api/v1/cards', { 'accept-encoding': 'identity' })).json(),
      );
      const missing = await get('/assets/gone.js', accept);
      expect([missing.status, missing.headers.get('cache-control')]).toEqual([404, null]);
    },
  );

  it('name a card, a deck and a level', async () => {
    const card = CATALOG.cards.find(({ id }) => id === 'rain')!;
    expect(await preview('/cards/rain')).toContain(`Rain | “${card.excerpt.slice(0, 10)}`);
    const deck = writeDeckLink({ ...READY_DECKS[0], name: MARKUP });
    expect(await preview(`/decks/shared?${deck}`)).toContain(
      `${AS_TEXT} | A Meaning Full Power deck of 30 cards, with`,
    );
    expect(await preview(`/puzzles/levels/${level.id}`)).toContain(`${level.title} | World 1, level 1`);
    expect(await preview('/puzzles/daily/2027-01-31')).toContain('Daily puzzle for 31 January 2027 |');
  });

  it('name a replay only once its battle is over, and a shared level only while it is published', async () => {
    const general = await preview('/');
    const player = await newGuest(parlor, MARKUP);
    const view = await player.startBattle();
    expect(await preview(`/replays/${view.id}`)).toBe(general);
    await player.act(view, { type: 'surrender' });
    expect((await preview(`/replays/${view.id}`)).split(/ against | \| /)).toContain(AS_TEXT);

    const { id } = await player.call(publishLevel, { level, title: MARKUP });
    expect(await preview(`/puzzles/shared/${id}`)).toContain(
      `${AS_TEXT} | A Collapse Logic level by ${AS_TEXT}.`,
    );
    await player.call(takeDownLevel, { id });
    const unknown = [
      `/puzzles/shared/${id}`,
      '/replays/nonsense',
      `/cards/custom-${randomUUID()}`,
      '/decks/shared?v=9',
    ];
    for (const path of unknown) expect(await preview(path)).toBe(general);
  });

  it('refuse a call that was meant for another player', async () => {
    const { origin, token, id } = await newGuest(parlor);
    const callAs = (onlyAs: string) => new ParlorApi({ origin, token, onlyAs }).call(getMe);
    await expect(callAs(id)).resolves.toMatchObject({ id });
    await expect(callAs(randomUUID())).rejects.toMatchObject({ status: 401, code: 'another_player' });
  });
});
