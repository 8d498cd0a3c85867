import { findChromium } from '@parlor/testbed';
import type { Browser, BrowserContextOptions, ConsoleMessage } from 'playwright-core';
import { launchChromium, SCREENS } from './chromium';

export { SCREENS, screenshot } from './chromium';

export const describeInBrowser = findChromium() ? describe : describe.skip;

/** Chromium itself logs each call that the API refuses, and each request on a line that a test has cut. */
function isProvoked(message: ConsoleMessage) {
  const text = message.text();
  if (/^WebSocket connection to|^Failed to load resource: net::ERR_(?!BLOCKED)/.test(text)) return true;
  return text.startsWith('Failed to load resource') && message.location().url.includes('/api/v1/');
}

/**
 * Gives a way to open pages, each a new visitor, without a service worker unless it is asked for.
 * An uncaught error, a console error or a request to another host fails the test.
 */
export function withBrowser() {
  let browser: Browser;
  const errors: unknown[] = [];
  beforeAll(async () => void (browser = await launchChromium()));
  afterEach(async () => {
    await Promise.all(browser.contexts().map((context) => context.close()));
    expect(errors.splice(0)).toEqual([]);
  });
  afterAll(() => browser.close());

  return async (baseURL: string, screen: keyof typeof SCREENS, options: BrowserContextOptions = {}) => {
    const context = await browser.newContext({
      baseURL,
      ...SCREENS[screen],
      serviceWorkers: 'block',
      ...options,
    });
    context.setDefaultTimeout(60_000);
    context.on('weberror', (thrown) => errors.push(thrown.error()));
    context.on('console', (message) => {
      if (message.type() === 'error' && !isProvoked(message))
        errors.push(`${message.text()} (${message.location().url})`);
    });
    context.on('request', (request) => {
      const { protocol, host, href } = new URL(request.url());
      if (protocol.startsWith('http') && host !== new URL(baseURL).host) errors.push(`A request to ${href}`);
    });
    return context.newPage();
  };
}

export type OpenPage = ReturnType<typeof withBrowser>;
