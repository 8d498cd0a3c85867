import { eventually } from '@parlor/testbed';
import type { Page } from 'playwright-core';
import { ArenaPage } from '../../testing/arena';
import { screenshot } from '../../testing/browser';
import { follow, type Install, press, sees } from './device';

const scriptOf = (page: Page) => page.locator('script[type=module]').getAttribute('src');

export function updateTests(installed: Install) {
  it('a new version waits for the battle to end, and the dashboard and the API are left alone', async () => {
    const { page, cable } = await installed('desktop');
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
}
