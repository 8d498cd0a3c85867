import { findChromium } from '@parlor/testbed';
import { ArenaPage } from '../testing/arena';
import { screenshot, withBrowser } from '../testing/browser';
import { describeIn, sharedDeployment } from '../testing/modes';
import { rowsOf } from '../testing/sql';

(findChromium() ? describeIn('cluster') : describe.skip)('a player whose moves the log has lost', () => {
  const open = withBrowser();

  it.each(['phone', 'desktop'] as const)(
    'is told, and plays on from where the log stands, on a %s',
    async (screen) => {
      const { origin, settings } = sharedDeployment('cluster');
      const page = await open(origin, screen, { reducedMotion: 'reduce' });
      const arena = new ArenaPage(page);
      await arena.start();
      const [stream, version] = [
        `battle:${page.url().split('/').at(-1)}`,
        await page.locator('main').getAttribute('data-version'),
      ];
      await arena.endTurn();
      await arena.myMove();
      const loseAfter = (last: unknown) =>
        rowsOf(settings, 'DELETE FROM battles.events WHERE stream = $1 AND version > $2', stream, last);

      await loseAfter(version);
      await page.getByRole('dialog', { name: 'The battle went back' }).waitFor();
      await page.locator(`main[data-version="${version}"]`).waitFor();
      await screenshot(page, `went-back-${screen}`);
      await arena.button('Go on').click();
      await arena.myMove();
      await arena.endTurn();
      await arena.myMove();

      for (const table of ['timers', 'seat_records'])
        await rowsOf(settings, `DELETE FROM battles.${table} WHERE 'battle:' || battle_id = $1`, stream);
      await loseAfter(0);
      await page.getByText('This battle was lost').waitFor();
      await screenshot(page, `battle-lost-${screen}`);
    },
  );
});
