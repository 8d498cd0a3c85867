import { banPlayer, pauseQueues, postAnnouncement, resumeQueues, unbanPlayer } from '@parlor/contracts';
import { startSolo } from '@parlor/testbed';
import type { Page } from 'playwright-core';
import { asScript, reason } from '../testing/admins';
import { describeInBrowser, screenshot, withBrowser } from '../testing/browser';
import { withOwn } from '../testing/own-deployment';

const HOSTILE = '<img src=x onerror=alert(1)>';

// It has a deployment of its own, because a banner or a pause reaches every player.
describeInBrowser("a player's side of what admins do", () => {
  const [parlor, open] = [withOwn(startSolo), withBrowser()];
  const press = (page: Page, name: string) => page.getByRole('button', { name, exact: true }).last().click();

  async function arrive(screen: 'phone' | 'desktop') {
    const colorScheme = screen === 'phone' ? 'dark' : 'light';
    const page = await open(parlor().origin, screen, { colorScheme, reducedMotion: 'reduce' });
    const { player } = await (await page.request.post('/api/v1/auth/guest')).json();
    const ready = page.waitForEvent('websocket').then((socket) => socket.waitForEvent('framereceived'));
    await page.goto('/');
    await ready;
    return { page, id: player.id as string };
  }

  it('shows announcements and a pause as they happen, and remembers a dismissal', async () => {
    const [admin, { page: desktop }, { page: phone }] = [
      asScript(parlor()),
      await arrive('desktop'),
      await arrive('phone'),
    ];
    await press(phone, 'Play casual');
    await phone.getByRole('heading', { name: 'Finding an opponent' }).waitFor();
    await admin.call(postAnnouncement, { text: `New cards on Friday. ${HOSTILE}`, reason });
    await admin.call(postAnnouncement, { text: 'We restart at noon, UTC.', tone: 'warning', reason });
    await admin.call(pauseQueues, { message: 'Back in ten minutes.', reason });
    for (const page of [desktop, phone])
      for (const text of [HOSTILE, 'We restart at noon', 'Back in ten minutes.'])
        await page.getByText(text).waitFor();
    await phone.getByText('You keep your place.').waitFor();
    expect(await desktop.getByRole('button', { name: 'Play ranked' }).isDisabled()).toBe(true);
    await screenshot(desktop, 'moderation-paused-desktop');
    await screenshot(phone, 'moderation-paused-queue-phone');

    await press(phone, 'Dismiss');
    await press(phone, 'Cancel');
    await phone.waitForURL('/');
    await phone.reload();
    for (const text of ['We restart at noon', 'Back in ten minutes.']) await phone.getByText(text).waitFor();
    expect(await phone.getByText(HOSTILE).count()).toBe(0);
    await screenshot(phone, 'moderation-paused-phone');
    await admin.call(resumeQueues, { reason });
    await desktop.getByRole('button', { name: 'Play ranked', disabled: false }).waitFor();
  });

  it('tells a banned player at once, lets them back in when it is lifted, and lets them sign out', async () => {
    const [admin, { page, id }] = [asScript(parlor()), await arrive('phone')];
    const message = `Be kinder. ${HOSTILE}`;
    await admin.call(banPlayer, { id, message, reason });
    await page.getByText(message).waitFor();
    await press(page, 'Check again');
    await page.getByText(message).waitFor();
    expect(await page.content()).not.toContain(reason);
    await screenshot(page, 'moderation-banned-phone');

    await admin.call(unbanPlayer, { id, reason });
    await press(page, 'Check again');
    await page.getByLabel('Active deck').waitFor();

    await admin.call(banPlayer, { id, reason });
    await page.setViewportSize({ width: 1440, height: 900 });
    await press(page, 'Sign out');
    await screenshot(page, 'moderation-banned-desktop');
    await press(page, 'Sign out');
    await page.getByRole('heading', { name: 'Meaning Full Power' }).waitFor();
    expect(await page.context().cookies()).toEqual([]);
  });
});
