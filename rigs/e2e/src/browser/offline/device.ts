import type { Reachable } from '@parlor/testbed';
import type { Page } from 'playwright-core';
import { type OpenPage, type SCREENS } from '../../testing/browser';
import { type Cable, startCable } from '../../testing/cable';
import { newMember, PASSWORD } from '../../testing/members';

export const press = (page: Page, name: string) =>
  page.getByRole('button', { name, exact: true }).first().click();
export const follow = (page: Page, name: string | RegExp) => page.getByRole('link', { name }).first().click();
export const sees = (page: Page, text: string | RegExp) => page.getByText(text).first().waitFor();

/** Gives each test a cable of its own, and a way to install the client through it. */
export function withDevices(parlor: Reachable, open: OpenPage) {
  let cable: Cable;
  beforeEach(async () => void (cable = await startCable(parlor.origin)));
  afterEach(() => cable.stop());

  /** A member's device, which has seen one screen. */
  return async (screen: keyof typeof SCREENS) => {
    const { player, name } = await newMember(parlor);
    const page = await open(cable.origin, screen, {
      reducedMotion: 'reduce',
      serviceWorkers: 'allow',
      timezoneId: 'UTC',
    });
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
    return { page, player, devtools, cable };
  };
}

export type Install = ReturnType<typeof withDevices>;
