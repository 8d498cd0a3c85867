// Draws the installed app's icons from the favicon: `npx tsx tools/icons.ts`.
import { readFileSync } from 'node:fs';
import { findChromium } from '@parlor/testbed';
import { chromium } from 'playwright-core';

const FOLDER = 'apps/web/public';

async function main(): Promise<void> {
  const browser = await chromium.launch({ executablePath: findChromium() });
  const page = await browser.newPage();
  // The margin keeps the cards inside the circle to which a launcher may cut the icon.
  await page.setContent(
    `<body style="margin: 17vw; background: #161b2e">${readFileSync(`${FOLDER}/favicon.svg`, 'utf8')}`,
  );
  for (const size of [180, 192, 512]) {
    await page.setViewportSize({ width: size, height: size });
    await page.screenshot({ path: `${FOLDER}/icon-${size}.png` });
  }
  await browser.close();
}

void main();
