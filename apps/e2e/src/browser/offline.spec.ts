import { ParlorApi } from '@parlor/client';
import {
  editDeck,
  getDailyWisdom,
  getMe,
  getPuzzleProgress,
  getSatchel,
  listActiveBattles,
  listDecks,
  listFinishedBattles,
} from '@parlor/contracts';
import { eventually } from '@parlor/testbed';
import type { Page } from 'playwright-core';
import { ArenaPage } from '../testing/arena';
import { describeInBrowser, type SCREENS, screenshot, withBrowser } from '../testing/browser';
import { type Cable, startCable } from '../testing/cable';
import { newMember, PASSWORD } from '../testing/members';
import { sharedDeployment } from '../testing/modes';
import { solveByKeys, worlds } from '../testing/puzzles';

const parlor = sharedDeployment('solo');
// Each test downloads the whole client at least once, one file at a time.
jest.setTimeout(420_000);

const level = worlds[0]!.levels[0]!;

const press = (page: Page, name: string) => page.getByRole('button', { name, exact: true }).first().click();
const follow = (page: Page, name: string | RegExp) => page.getByRole('link', { name }).first().click();
const sees = (page: Page, text: string | RegExp) => page.getByText(text).first().waitFor();
const scriptOf = (page: Page) => page.locator('script[type=module]').getAttribute('src');

async function rename(page: Page, from: string, to: string) {
  await press(page, `More for ${from}`);
  await press(page, 'Rename');
  await page.getByLabel('Deck name').fill(to);
  await press(page, 'Rename');
  await page.getByRole('heading', { name: to, exact: true }).waitFor();
}

/** Every key and value in the page's storages and its database. */
const storedOn = (page: Page) =>
  page.evaluate(`new Promise((resolve) => {
    indexedDB.open('parlor').onsuccess = ({ target }) => {
      const store = target.result.transaction('device').objectStore('device');
      const [keys, values] = [store.getAllKeys(), store.getAll()];
      values.onsuccess = () => resolve({
        ...localStorage,
        ...sessionStorage,
        ...Object.fromEntries(keys.result.map((key, index) => [key, values.result[index]])),
      });
    };
  })`) as Promise<Record<string, unknown>>;

describeInBrowser('with the network cut', () => {
  const open = withBrowser();
  let cable: Cable;
  beforeEach(async () => void (cable = await startCable(parlor.origin)));
  afterEach(() => cable.stop());

  /** A member's device, which has seen one screen. */
  async function installed(screen: keyof typeof SCREENS) {
    const { player, name } = await newMember(parlor);
    const page = await open(cable.origin, screen, { serviceWorkers: 'allow', timezoneId: 'UTC' });
    page.setDefaultTimeout(60_000);
    await page.request.post('/api/v1/auth/sign-in', {
      data: { name, password: PASSWORD },
      failOnStatusCode: true,
    });
    await page.goto('/offline');
    await sees(page, 'This device is ready');
    const devtools = await page.context().newCDPSession(page);
    await devtools.send('Network.clearBrowserCache');
    cable.writes.length = 0;
    return { page, player, devtools };
  }

  it('a phone reads, solves and practises, and its clear is sent once', async () => {
    const { page, player, devtools } = await installed('phone');
    const satchel = await player.call(getSatchel);
    // Every context of a test browser is a private window.
    const { installabilityErrors } = await devtools.send('Page.getInstallabilityErrors');
    expect(installabilityErrors.filter(({ errorId }) => errorId !== 'in-incognito')).toEqual([]);
    cable.cut();
    await page.context().setOffline(true);

    // A day that the server was never asked about.
    const later = new Date(Date.now() + 40 * 86_400_000);
    const { card } = await new ParlorApi(parlor).call(getDailyWisdom, {
      date: later.toISOString().slice(0, 10),
    });
    await page.clock.setSystemTime(later);
    await page.goto('/');
    await page.locator(`a[href="/cards/${card.id}"]`).waitFor();
    await screenshot(page, 'offline-front-phone');
    await page.locator(`a[href="/cards/${card.id}"]`).click();
    await page.getByRole('heading', { name: card.title }).first().waitFor();
    await page.goto('/grimoire');
    await page.getByRole('button', { name: /^Rain/ }).first().waitFor();
    await page.clock.setSystemTime(new Date());

    await page.goto(`/puzzles/levels/${level.id}`);
    await press(page, 'Hint');
    await sees(page, /moves? to go/);
    await solveByKeys(page, level);
    await sees(page, '1 clear is kept on this device');

    await page.goto('/');
    await sees(page, 'Practice earns no packs.');
    expect(await page.getByRole('button', { name: 'Play ranked' }).isDisabled()).toBe(true);
    await press(page, 'Play the Novice');
    const arena = new ArenaPage(page);
    await arena.myMove();
    while ((await arena.playable().count()) === 0) await arena.endTurn().then(() => arena.myMove());
    await arena.playable().first().click();
    await arena.move(() => arena.button('Play').click());
    const [growth, hand] = [await arena.growth(), await arena.hand().allInnerTexts()];
    await page.reload();
    await arena.myMove();
    expect([await arena.growth(), await arena.hand().allInnerTexts()]).toEqual([growth, hand]);
    expect(await arena.spills()).toEqual([]);
    await screenshot(page, 'offline-practice-phone');
    await press(page, 'Surrender');
    await page.getByRole('dialog').getByRole('button', { name: 'Surrender' }).click();
    await sees(page, 'unrated, and with no rewards');
    await screenshot(page, 'offline-practice-end-phone');

    await follow(page, 'Front page');
    await follow(page, 'Offline · 1 waiting');
    await sees(page, `Cleared “${level.title}” in ${level.par} move`);
    await screenshot(page, 'offline-queue-phone');
    cable.mend();
    await page.context().setOffline(false);
    await sees(page, 'Nothing is waiting to be sent');
    expect(cable.writes).toEqual([`POST /puzzles/levels/${level.id}/solutions`]);
    expect((await player.call(getPuzzleProgress)).totalStars).toBe(3);
    await eventually(async () =>
      expect(await player.call(getSatchel)).toEqual({ ...satchel, puzzleStars: 3 }),
    );
    for (const list of [listActiveBattles, listFinishedBattles])
      expect((await player.call(list)).items).toEqual([]);
  });

  it('decks are edited, and nothing is lost to another device, a refusal or a lost reply', async () => {
    const { page, player } = await installed('desktop');
    const decks = async () => (await player.call(listDecks)).items;
    const [first, second, third] = await decks();
    // The browser still believes that it is online.
    cable.cut();
    await page.goto('/decks/new');
    await page.getByLabel('Deck name').fill('On the <b>train</b>');
    await press(page, 'Add Rain');
    await press(page, 'Save');
    await sees(page, 'on this device, to be sent later');
    await follow(page, 'Back to your decks');
    await rename(page, 'On the <b>train</b>', 'On the boat');
    // The second edit expects the very revision that the other device makes.
    await rename(page, first!.name, 'Mine');
    await rename(page, 'Mine', 'Mine again');
    await press(page, `More for ${second!.name}`);
    await press(page, 'Delete');
    await press(page, 'Delete');
    await page.getByRole('listitem').filter({ hasText: third!.name }).getByText('Make active').click();
    await page.getByRole('button', { name: /light|dark/i }).click();
    await sees(page, 'Offline · 7 waiting');
    await player.call(editDeck, { id: first!.id, expectedRevision: first!.revision, name: 'Theirs' });
    await player.call(editDeck, { id: second!.id, expectedRevision: second!.revision, name: 'Wanted' });

    const otherTab = await page.context().newPage();
    await otherTab.goto('/offline');
    await sees(otherTab, 'Edited “Mine again”');
    await screenshot(otherTab, 'offline-queue-desktop');
    cable.cutAfter(/^PATCH .*decks/);
    cable.mend();
    await eventually(() => expect(cable.isCut()).toBe(true));
    cable.mend();
    await sees(otherTab, 'Nothing is waiting to be sent');

    const saved = await decks();
    expect(saved).toMatchObject([
      { name: 'Theirs' },
      { name: 'Wanted' },
      { name: third!.name, active: true },
      { name: 'On the boat', cardIds: ['rain'], revision: 2 },
      { name: 'Mine again', cardIds: first!.cardIds },
    ]);
    expect((await player.call(getMe)).settings.theme).toBeDefined();
    expect(cable.writes).toEqual([
      'POST /decks',
      ...Array(2).fill(`PATCH /decks/${saved[3]!.id}`),
      `PATCH /decks/${first!.id}`,
      'POST /decks',
      `PATCH /decks/${saved[4]!.id}`,
      `DELETE /decks/${second!.id}?expectedRevision=1&commandId=${/commandId=(.*)/.exec(cable.writes[6]!)?.[1]}`,
      `PUT /decks/${third!.id}/active`,
      'PATCH /me',
    ]);

    await page.reload();
    await follow(page, '2 to check');
    await sees(page, 'Both versions are kept');
    await sees(page, `“${second!.name}” was changed elsewhere since, so it is kept`);
    await screenshot(page, 'offline-refusal-desktop');
    await press(page, 'Dismiss');

    await otherTab.goto('/decks/new');
    await otherTab.getByLabel('Deck name').fill('A secret draft');
    otherTab.on('dialog', (warning) => void warning.accept());
    await page.goto('/profile/account');
    await press(page, 'Sign out');
    await sees(page, '1 change is only on this device');
    await press(page, 'Sign out anyway');
    await sees(page, 'Signed out');
    await otherTab.waitForURL('/');
    for (const tab of [page, otherTab]) {
      const left = Object.entries(await storedOn(tab)).filter(
        ([key]) => !/^(public\.|react-router-scroll)/.test(key),
      );
      expect(left).toEqual([['player.v1.whoAmI', expect.objectContaining({ reply: { playerId: null } })]]);
    }
    expect(await page.context().cookies()).toEqual([]);

    cable.cut();
    await page.goto('/practice');
    expect(await new ArenaPage(page).myMove()).toBe(true);
  });

  it('a new version waits for the battle to end, and the dashboard and the API are left alone', async () => {
    const { page } = await installed('desktop');
    const arena = new ArenaPage(page);
    await arena.start();
    const oldScript = await scriptOf(page);
    cable.release();
    await page.evaluate(() => document.dispatchEvent(new Event('visibilitychange')));
    const isWaiting = () =>
      page.evaluate('navigator.serviceWorker.ready.then(({ waiting }) => waiting !== null)');
    await eventually(async () => expect(await isWaiting()).toBe(true));

    // Another tab starts the new version, and must not take the old one's files away.
    const otherTab = await page.context().newPage();
    await otherTab.goto('/offline');
    await sees(otherTab, 'This device is ready');
    expect(await scriptOf(otherTab)).toContain('/next/');
    for (const path of ['/api/docs', '/admin'])
      expect((await otherTab.goto(path, { waitUntil: 'commit' }))!.fromServiceWorker()).toBe(false);
    // A tab that is still loading can miss the order to close.
    await otherTab.getByRole('button', { name: 'Sign in' }).waitFor();
    await otherTab.close();

    await arena.endTurn();
    await arena.myMove();
    expect(await arena.button('Update Parlor').count()).toBe(0);
    await press(page, 'Surrender');
    await page.getByRole('dialog').getByRole('button', { name: 'Surrender' }).click();
    await follow(page, 'Front page');
    await follow(page, 'Grimoire');
    await page.getByRole('heading', { name: 'Grimoire' }).waitFor();
    expect(await scriptOf(page)).toBe(oldScript);

    await page.setViewportSize({ width: 375, height: 667 });
    await screenshot(page, 'offline-update-phone');
    await Promise.all([page.waitForEvent('load'), press(page, 'Update Parlor')]);
    await eventually(async () =>
      expect(await page.evaluate(`caches.match('${oldScript}').then(Boolean)`)).toBe(false),
    );
    cable.cut();
    await page.goto('/puzzles');
    await page.getByRole('heading', { name: 'Collapse Logic' }).waitFor();
    expect(await scriptOf(page)).toContain('/next/');
  });
});
