import { mkdirSync } from 'node:fs';
import { findChromium } from '@parlor/testbed';
import { chromium, type Page } from 'playwright-core';

export const SCREENS = {
  phone: { viewport: { width: 375, height: 667 }, hasTouch: true, isMobile: true },
  desktop: { viewport: { width: 1440, height: 900 } },
};

export const launchChromium = () =>
  chromium.launch({
    executablePath: findChromium(),
    args: [
      '--disable-gpu',
      '--disable-quic',
      '--in-process-gpu',
      '--enable-features=NetworkServiceInProcess2',
    ],
  });

export async function screenshot(page: Page, name: string) {
  mkdirSync('test-results', { recursive: true });
  await page.screenshot({ path: `test-results/${name}.png` });
}
