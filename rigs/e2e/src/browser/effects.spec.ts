import type { Page } from 'playwright-core';
import { ArenaPage } from '../testing/arena';
import { recordMotion } from '../testing/audit';
import { describeInBrowser, withBrowser } from '../testing/browser';
import { sharedDeployment } from '../testing/modes';

/** Gives a way to take the peak gain of each voice that has been sent to the speakers since the last time. */
async function recordSound(page: Page) {
  await page.addInitScript(() => {
    const peaks: number[] = [];
    Object.assign(window, { peaks });
    const rise = AudioParam.prototype.linearRampToValueAtTime;
    AudioParam.prototype.linearRampToValueAtTime = function (value, time) {
      peaks.push(value);
      return rise.call(this, value, time);
    };
  });
  return () => page.evaluate(() => (window as unknown as { peaks: number[] }).peaks.splice(0));
}

describeInBrowser('the card game’s effects', () => {
  const open = withBrowser();

  /** The tutorial, because its first play is always the same. */
  async function playACard(prepare: (page: Page) => Promise<void>) {
    const page = await open(sharedDeployment('solo').origin, 'phone');
    const [motion, sound] = [await recordMotion(page), await recordSound(page)];
    await page.goto('/profile/settings');
    await prepare(page);
    await page.goto('/tutorial');
    const arena = new ArenaPage(page);
    const ringed = page.locator('[data-instance] > [data-marked]');
    await arena.button('Next').waitFor();
    while ((await ringed.count()) === 0) await arena.button('Next').tap();
    await ringed.tap();
    await arena.region('Preview').waitFor();
    await Promise.all([motion(), sound()]);
    await arena.move(() => arena.button('Play').tap());
    await page.evaluate(
      () => new Promise((done) => requestAnimationFrame(() => requestAnimationFrame(done))),
    );
    return { moved: await motion(), peaks: await sound() };
  }

  it('fly and sound a played card, at the chosen volume, unless the player turns them off', async () => {
    const full = await playACard((page) => page.getByRole('slider', { name: 'Volume' }).fill('100'));
    expect(full.moved).toContain('script translate,scale,rotate');
    expect(full.peaks.length).toBeGreaterThanOrEqual(3);

    const half = await playACard((page) => page.getByRole('slider', { name: 'Volume' }).fill('50'));
    expect(half.peaks).toEqual(full.peaks.map((peak) => peak / 4));

    const calm = await playACard(async (page) => {
      await page.getByRole('switch', { name: 'Reduce motion' }).check();
      await page.getByRole('switch', { name: 'Play sounds' }).uncheck();
    });
    expect(calm).toEqual({ moved: [], peaks: [] });
  });
});
