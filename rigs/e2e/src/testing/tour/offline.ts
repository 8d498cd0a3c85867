import { editDeck, listDecks } from '@parlor/contracts';
import { ArenaPage } from '../arena';
import type { Tourist } from './tourist';

const API = '**/api/**';

/** Only the API is cut, which spares the download of the whole client. */
export async function tourOffline(tourist: Tourist) {
  const { page } = tourist;
  const player = await tourist.becomeGuest();
  const [kept, deleted] = (await player.call(listDecks)).items;
  await tourist.visit('offline play', '/offline', 'Without a network');
  await page.route(API, (route) => route.abort());

  await tourist.go('/decks');
  await tourist.press(`More for ${kept!.name}`);
  await tourist.press('Rename');
  await page.getByLabel('Deck name').fill('On the train');
  await tourist.press('Rename');
  await tourist.press(`More for ${deleted!.name}`);
  await tourist.press('Delete');
  await tourist.press('Delete');
  await tourist.sees('Offline · 2 waiting');
  await tourist.visit('waiting changes', '/offline', 'Waiting to be sent');
  await tourist.visit('front page offline', '/', 'Practice earns no packs.');

  await tourist.press('Play the Novice');
  await new ArenaPage(page).myMove();
  await tourist.stop('practice');
  await tourist.press('Surrender');
  await tourist.press('Surrender');
  await tourist.stop('end of practice', 'unrated, and with no rewards');

  for (const { id, revision } of [kept!, deleted!])
    await player.call(editDeck, { id, expectedRevision: revision, name: 'At home' });
  await page.unroute(API);
  await tourist.visit('deck conflicts', '/offline', '2 to check');
}
