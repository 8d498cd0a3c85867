import * as api from '@parlor/contracts';
import { layoutFromSketch } from '@parlor/puzzle-rules';
import { startSolo } from '@parlor/testbed';
import { describeInBrowser, withBrowser } from '../testing/browser';
import { DashboardPage, newAdmin } from '../testing/dashboard-page';
import { challengeBattle } from '../testing/matches';
import { holdSocket } from '../testing/members';
import { withOwn } from '../testing/own-deployment';
import { newGuest } from '../testing/players';

const MARKUP = '<img src=x onerror=a()>';
const FORMULA = '=1+1,"é"';
const FORMULA_IN_CSV = `"'=1+1,""é"""`;

const EMPTY_PAGES = {
  Live: 'Too few battles to tell',
  Players: 'Nobody was active in this range.',
  Balance: 'No such battle ended in this range.',
  Puzzles: 'Nobody first tried these levels in this range.',
  System: 'No event is parked.',
  'Find a player': 'Nobody has joined yet.',
  Battles: 'Nobody is in a battle just now.',
  'Levels and cards': 'No level is published.',
  'Card codes': 'Codes appear here as you mint them',
  'Notices and queues': 'Nothing has been announced.',
  'Audit log': 'Add admin',
};

describeInBrowser('the dashboard of a new installation', () => {
  const open = withBrowser();
  // Its own, because it begins empty, and because a pause or an announcement reaches everybody.
  const parlor = withOwn(() => startSolo());
  const visit = () => open(parlor().origin, 'desktop', { reducedMotion: 'reduce' });
  const as = async (name: string, path: string) => DashboardPage.signedIn(await visit(), name, path);

  beforeAll(async () => {
    await newAdmin(parlor(), 'olive', 'operator');
    await newAdmin(parlor(), 'vera', 'viewer');
  });

  it('signs an admin in at the address that they asked for, shows each page empty, and signs them out', async () => {
    const page = await visit();
    const fetched: string[] = [];
    page.on('request', (request) => fetched.push(request.url()));
    const dashboard = new DashboardPage(page);
    const policy = (await page.goto('/admin/system'))!.headers()['content-security-policy'];
    expect(policy).toMatch(/default-src '(self|none)'/);
    expect(policy).not.toMatch(/'unsafe-/);
    await dashboard.signIn('olive', 'not the password');
    await page.getByRole('alert').waitFor();
    await dashboard.inspect('sign-in');
    await dashboard.signIn('olive');
    await dashboard.see(`All ${api.SERVICES.length} services are up`);
    expect(fetched.filter((url) => url.includes('-plot-'))).toEqual([]);

    for (const [name, words] of Object.entries(EMPTY_PAGES)) {
      await dashboard.follow(name);
      await page.getByRole('main').getByText(words).last().waitFor();
      await dashboard.inspect(`empty-${name.toLowerCase().replaceAll(' ', '-')}`);
    }
    expect(fetched.filter((url) => url.includes('-plot-'))).toHaveLength(1);
    expect(await page.getByText('simulated').count()).toBe(0);

    await page.setViewportSize({ width: 375, height: 667 });
    await dashboard.press('Menu');
    await dashboard.press('Sign out');
    await dashboard.button('Sign in').waitFor();
    expect((await page.request.get('/api/v1/admin/overview')).status()).toBe(401);
  });

  it('finds a player, acts on their account, and logs who did it and why', async () => {
    const player = await newGuest(parlor(), MARKUP);
    const dashboard = await as('olive', '/');
    const { page } = dashboard;
    await dashboard.stat('Players online', 0);
    const { lastWords } = await holdSocket(player);
    await dashboard.stat('Players online', 1);
    await page.getByRole('searchbox').fill('<IMG');
    await dashboard.press('Find');
    await dashboard.follow(MARKUP);

    const { packs } = await player.call(api.getSatchel);
    await dashboard.act('Grant packs', { Packs: '3' });
    await dashboard.stat('Unopened packs', packs + 3);
    await dashboard.act('Ban', { 'Message to the player': MARKUP });
    expect(await lastWords).toMatchObject({ type: 'error' });
    await dashboard.see(`They are told: ${MARKUP}`);
    await dashboard.inspect('banned-player');
    await dashboard.act('Unban');
    await dashboard.act('Rename', { 'New nickname': FORMULA });
    await page.getByRole('heading', { name: FORMULA }).waitFor();
    expect((await player.call(api.getMe)).nickname).toBe(FORMULA);
    const exported = await dashboard.download(() => dashboard.act('Export'));
    expect(JSON.stringify(JSON.parse(exported.text))).toContain(JSON.stringify(FORMULA));

    await page.getByRole('radio', { name: 'Account history' }).check();
    await dashboard.row('Unbanned').waitFor();
    await page.getByRole('radio', { name: 'Admin actions' }).check();
    await dashboard.row('Because: Export').waitFor();
    const { text } = await dashboard.csv('Admin actions');
    const [heading, ...lines] = text.trimEnd().split('\r\n');
    expect(heading).toBe(
      '\ufeff"Action","Target","Player","Admin","When (UTC)","Outcome","Reason","Details"',
    );
    expect(lines.map((line) => line.replace(/"[\d-]{10} [\d:]{8}"/, 'when'))).toEqual(
      [
        ['Export player', 'Export', ''],
        ['Rename player', 'Rename', 'Nickname: =1+1,""é""'],
        ['Unban player', 'Unban', ''],
        ['Ban player', 'Ban', `Message: ${MARKUP}`],
        ['Grant packs', 'Grant packs', 'Packs: 3'],
      ].map(
        ([action, why, details]) =>
          `"${action}","${player.id}",${FORMULA_IN_CSV},"olive",when,"Done","Because: ${why}","${details}"`,
      ),
    );

    await dashboard.act('Erase', { 'to confirm': 'erase' });
    await dashboard.see('Nobody has joined yet.');
    expect((await player.request('GET /me')).status).toBe(401);
    await page.goto(`/admin/accounts/${player.id}`);
    await dashboard.follow('Look in the audit log', 'Audit log');
    await dashboard.row('Because: Erase').waitFor();
    await dashboard.inspect('audit-log');
  });

  it('follows a battle as it is played, aborts it, and then shows its events', async () => {
    const [one, other] = [await newGuest(parlor(), MARKUP), await newGuest(parlor(), 'W'.repeat(24))];
    const id = await challengeBattle(one, other);
    const dashboard = await as('olive', '/battles');
    await dashboard.row(MARKUP).waitFor();
    await dashboard.inspect('battles');
    await dashboard.follow('Watch', 'against');
    await dashboard.see('Round 1.');
    for (const mover of (await one.call(api.getBattle, { id })).seat === 0 ? [one, other] : [other, one])
      await mover.act(await mover.myTurn(id), { type: 'endTurn' });
    await dashboard.see('Round 2.');
    expect(await dashboard.section('Stored events').count()).toBe(0);

    await dashboard.act('Abort');
    await dashboard.section('Stored events').getByRole('row').nth(1).waitFor();
    expect((await one.call(api.getBattle, { id })).result).toMatchObject({ by: 'aborted' });
    await dashboard.inspect('battle');
  });

  it('takes down a level and a custom card, whose words stay text', async () => {
    const author = await newGuest(parlor(), FORMULA);
    const level = layoutFromSketch(2, ['r.b', '...', '..p']);
    const { id } = await author.call(api.publishLevel, { level, title: MARKUP, hints: ['@SUM(A1)'] });
    await author.call(api.createCustomCard, {
      thought: `${MARKUP} is what the kettle knows.`,
      theme: 'hope',
    });
    const dashboard = await as('olive', '/content');
    await dashboard.row(MARKUP).waitFor();
    await dashboard.inspect('content');
    const { text } = await dashboard.csv('Published levels');
    expect(text).toContain(`"${MARKUP}",${FORMULA_IN_CSV},`);
    expect(text).toContain(`,"'@SUM(A1)",`);
    expect(await dashboard.page.locator('main img').count()).toBe(0);

    await dashboard.act('Take down', {}, dashboard.section('Published levels'));
    await dashboard.see('No level is published.');
    await dashboard.act('Take down', {}, dashboard.section('Custom cards'));
    await dashboard.see('No custom card has been made.');
    expect((await author.request(`GET /puzzles/shared/${id}`)).status).toBe(404);
    expect((await author.request('GET /custom-cards')).body.items).toEqual([]);
  });

  it('mints codes, posts an announcement and pauses the queues', async () => {
    const player = await newGuest(parlor());
    const dashboard = await as('olive', '/codes');
    await dashboard.act('Mint codes', { 'How many': '2' });
    const codes = await dashboard.section('Minted codes').locator('code').allInnerTexts();
    expect(codes).toHaveLength(2);
    await player.call(api.redeemCode, { code: codes[0]! });
    const sheet = await dashboard.download(() => dashboard.press('Save a sheet to print'));
    expect(sheet.text).toContain(codes[1]);
    await dashboard.inspect('codes');

    await dashboard.follow('Notices and queues');
    await dashboard.act('Post an announcement', { Text: MARKUP });
    expect((await player.call(api.getAnnouncements)).items).toMatchObject([{ text: MARKUP }]);
    await dashboard.act('Pause the queues', { 'Message to players': 'Back at noon' });
    await dashboard.see('Players are told: “Back at noon”');
    await expect(player.call(api.joinQueue, { mode: 'casual' })).rejects.toMatchObject({
      code: 'queues_paused',
    });
    await dashboard.inspect('notices');
    await dashboard.press('Withdraw');
    await dashboard.inspect('action');
    await dashboard.press('Cancel');
    await dashboard.act('Withdraw');
    await dashboard.act('Resume the queues');
    expect((await player.call(api.getAnnouncements)).items).toEqual([]);
    await player.call(api.joinQueue, { mode: 'casual' });
    await dashboard.follow('Live');
    await dashboard.stat('In the queues', 1);
  });

  it('offers a viewer no action, says when its figures are stale, and notices a session’s end', async () => {
    const player = await newGuest(parlor(), 'Ada');
    const dashboard = await as('vera', `/accounts/${player.id}`);
    const { page } = dashboard;
    await dashboard.see('They have not finished a battle.');
    expect(await page.getByRole('main').getByRole('button').allInnerTexts()).toEqual([]);

    await dashboard.follow('Live');
    await dashboard.stat('Players online', 0);
    await page.context().setOffline(true);
    await dashboard.see('This is how it stood at');
    await page.context().clearCookies();
    await page.context().setOffline(false);
    await dashboard.button('Sign in').waitFor();
  });
});
