import assert from 'node:assert';
import { mkdirSync, writeFileSync } from 'node:fs';
import { startSolo, type Reachable } from '@parlor/testbed';
import type { Page } from 'playwright-core';
import { launchChromium, SCREENS } from '../testing/chromium';
import { runSmallDemo } from '../testing/demo';
import { battle, dashboard, DEMO, grimoire, puzzle } from './scenes';

const FOLDER = 'docs/screenshots';
const LOOK = { colorScheme: 'dark', reducedMotion: 'reduce', serviceWorkers: 'block' } as const;
const PHONE = { ...SCREENS.phone, deviceScaleFactor: 2 };

/** The dashboard comes first, so that it counts the simulated players alone. */
const PICTURES = [
  { name: 'dashboard', scene: dashboard, screen: SCREENS.desktop },
  { name: 'battle', scene: battle, screen: SCREENS.desktop },
  { name: 'battle-phone', scene: battle, screen: PHONE },
  { name: 'grimoire', scene: grimoire, screen: SCREENS.desktop },
  { name: 'puzzle', scene: puzzle, screen: SCREENS.desktop },
];

/** WebP is a fifth of a PNG's size here, and Playwright's own screenshots do not offer it. */
async function save(page: Page, path: string): Promise<void> {
  await page.mouse.move(0, 0);
  const scale = await page.evaluate(() => document.fonts.ready.then(() => devicePixelRatio));
  const devtools = await page.context().newCDPSession(page);
  const size = page.viewportSize();
  assert(size);
  const clip = { x: 0, y: 0, ...size, scale };
  const { data } = await devtools.send('Page.captureScreenshot', { format: 'webp', quality: 90, clip });
  writeFileSync(path, data, 'base64');
  console.log(`Wrote ${path}.`);
}

async function takeAll(pictures: typeof PICTURES, parlor: Reachable): Promise<void> {
  const browser = await launchChromium();
  try {
    for (const { name, scene, screen } of pictures) {
      const page = await browser.newPage({ baseURL: parlor.origin, ...screen, ...LOOK });
      await scene(page, parlor);
      await save(page, `${FOLDER}/${name}.webp`);
      await page.close();
    }
  } finally {
    await browser.close();
  }
}

/** Takes the named pictures, or all of them. Only the dashboard's needs the demo, which takes minutes. */
async function main(names: string[]): Promise<void> {
  const pictures = PICTURES.filter(({ name }) => names.length === 0 || names.includes(name));
  if (pictures.length < names.length)
    throw new Error(`The pictures are ${PICTURES.map(({ name }) => name).join(', ')}.`);
  mkdirSync(FOLDER, { recursive: true });
  console.log('Starting Parlor…');
  const needsDemo = pictures.some(({ scene }) => scene === dashboard);
  const parlor = await startSolo({}, undefined, async (settings) => {
    if (needsDemo) await runSmallDemo(settings, DEMO);
  });
  await takeAll(pictures, parlor).finally(() => parlor.stop());
}

void main(process.argv.slice(2));
