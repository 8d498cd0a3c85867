import { readFileSync } from 'node:fs';
import { layoutFromSketch, readLevel } from '@parlor/puzzle-rules';
import { type OpenPage, screenshot } from '../../testing/browser';
import { solveByKeys } from '../../testing/puzzles';
import { button, cellsOf, sees, swipe } from './controls';

export function editorTests(origin: string, visit: OpenPage) {
  it('has an editor that solves, keeps, exports, imports and publishes a level', async () => {
    const drawn = layoutFromSketch(2, ['r..b', '....', '###.', '...p', '....']);
    const page = await visit(origin, 'desktop');
    await page.goto('/puzzles/editor');
    await button(page, 'Narrower').click();
    const centre = await cellsOf(page, drawn, 'grid');
    await page.getByRole('radio', { name: 'Wall' }).check();
    const [from, to] = [centre({ x: 0, y: 2 }), centre({ x: 2, y: 2 })];
    await page.mouse.move(from.x, from.y);
    await page.mouse.down();
    await page.mouse.move(to.x, to.y);
    await page.mouse.up();
    await page.getByRole('radio', { name: 'Red' }).check();
    await page.getByRole('gridcell', { name: 'column 1, row 1' }).click();
    await sees(page, 'these colours cannot pair off');
    await page.getByRole('gridcell', { name: 'column 4, row 1' }).focus();
    for (const key of ['b', 'ArrowDown', 'ArrowDown', 'ArrowDown', 'p']) await page.keyboard.press(key);
    await page.getByLabel('Title').fill('Round <the> Corner');
    await page.reload();
    await sees(page, 'Solvable. Par is 2.');

    const [download] = await Promise.all([page.waitForEvent('download'), button(page, 'Export').click()]);
    const text = readFileSync(await download.path(), 'utf8');
    expect(readLevel(text, 'export')).toMatchObject({
      value: { ...drawn, par: 2, title: 'Round <the> Corner' },
    });
    await button(page, 'New').click();
    await button(page, 'Import').click();
    const choose = (content: string) =>
      page.locator('input[type=file]').setInputFiles({
        name: 'mine.json',
        mimeType: 'application/json',
        buffer: Buffer.from(`\ufeff// mine\r\n${content}`, 'utf16le'),
      });
    await choose(text.replace('"red"', '"pink"'));
    await sees(page, 'mine.json: blocks[0].color is "pink"');
    await choose(text.replace('"red"', '"Red",').replace('"par": 2', '"par": "6"'));
    await sees(page, 'Par is 2, though the file says 6');
    await screenshot(page, 'puzzle-editor');

    await button(page, 'Try it').click();
    await solveByKeys(page, drawn);
    await page.getByRole('dialog').getByRole('link', { name: 'Editor' }).click();
    await button(page, 'Publish').click();
    await page.getByRole('dialog').getByRole('button', { name: 'Publish' }).click();
    const address = await page.getByLabel('Link', { exact: true }).inputValue();

    const friend = await visit(origin, 'phone');
    await friend.goto(address);
    await swipe(friend, drawn);
    await sees(friend, '1 play · 1 clear');
    await page.goto('/puzzles/shared?view=mine');
    await button(page, 'Take down Round <the> Corner').click();
    await button(page, 'Take down').click();
    await sees(page, 'You have published no level yet');
  });
}
