import { mkdirSync } from 'node:fs';
import { findChromium } from '@parlor/testbed';
import { type Browser, type BrowserContextOptions, chromium, type Page } from 'playwright-core';

export const SCREENS = {
  phone: { viewport: { width: 375, height: 667 }, hasTouch: true, isMobile: true },
  desktop: { viewport: { width: 1440, height: 900 } },
};

export const describeInBrowser = findChromium() ? describe : describe.skip;

/** Gives a way to open pages, each a new visitor. A page's uncaught error fails the test. */
export function withBrowser() {
  let browser: Browser;
  const errors: Error[] = [];
  beforeAll(async () => {
    browser = await chromium.launch({
      executablePath: findChromium(),
      args: ['--disable-gpu', '--disable-quic'],
    });
  });
  afterEach(async () => {
    await Promise.all(browser.contexts().map((context) => context.close()));
    expect(errors.splice(0)).toEqual([]);
  });
  afterAll(() => browser.close());

  return async (baseURL: string, screen: keyof typeof SCREENS, options: BrowserContextOptions = {}) => {
    const context = await browser.newContext({ baseURL, ...SCREENS[screen], ...options });
    const page = await context.newPage();
    page.on('pageerror', (error) => errors.push(error));
    return page;
  };
}

export async function screenshot(page: Page, name: string) {
  mkdirSync('test-results', { recursive: true });
  await page.screenshot({ path: `test-results/${name}.png` });
}
