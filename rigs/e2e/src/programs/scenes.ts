import assert from 'node:assert';
import { addDays, dayOf } from '@parlor/formats';
import { bestAction } from '@parlor/card-ai';
import { rulesFor } from '@parlor/card-catalog';
import { type BattleView, previewPlay, whyUnplayable } from '@parlor/card-rules';
import { grantPacks, listDecks, openPack, solvePuzzleLevel } from '@parlor/contracts';
import type { Reachable } from '@parlor/testbed';
import type { Page } from 'playwright-core';
import { asScript } from '../testing/admins';
import { ArenaPage } from '../testing/arena';
import { DashboardPage, newAdmin } from '../testing/dashboard-page';
import type { Player } from '../testing/players';
import { shortestSolution, worlds } from '../testing/puzzles';
import { becomeGuest } from '../testing/tour/tourist';

/** Brings a new page to the moment of its picture. */
export type Scene = (page: Page, parlor: Reachable) => Promise<void>;
type HeldCard = BattleView['you']['hand'][number];

export const DEMO = { players: 80, days: 35 };
const PACKS = 80;
const MOST_BATTLES = 100;

/** The card to preview, if this moment shows the game well: a busy table, and a synergy to be had. */
function showpiece(view: BattleView): HeldCard | undefined {
  const { you, opponent } = view;
  const rules = rulesFor(view);
  const theirs = new Set([...opponent.inPlay, opponent.lastPlayed].map((card) => card?.instanceId));
  const isBusy = theirs.size >= 2 && Math.min(you.growth, opponent.growth) >= 30;
  if (!isBusy || you.hand.length < 4 || you.hand.length > 6) return undefined;
  return you.hand.find(
    ({ instanceId }) =>
      !whyUnplayable(view, instanceId, rules) && previewPlay(view, instanceId, rules)?.synergy,
  );
}

/** The server deals at random, so this plays battles until one has such a moment. */
async function findMoment(player: Player): Promise<{ id: string; card: HeldCard }> {
  // The third starter deck makes the most synergies.
  const deckId = (await player.call(listDecks)).items[2]?.id;
  assert(deckId);
  for (let battles = 0; battles < MOST_BATTLES; battles++) {
    let view = await player.startBattle({ deckId, clock: false });
    while (view.status === 'active') {
      const card = showpiece(view);
      if (card) return { id: view.id, card };
      await player.act(view, bestAction(view, rulesFor(view)));
      view = await player.myTurn(view.id);
    }
  }
  throw new Error(`None of ${MOST_BATTLES} battles had a moment worth a picture.`);
}

export const battle: Scene = async (page, parlor) => {
  const { id, card } = await findMoment(await becomeGuest(page, parlor));
  const arena = new ArenaPage(page);
  await page.goto(`/battles/${id}`);
  await arena.myMove();
  await page.locator(`[data-instance="${card.instanceId}"]`).click();
  await arena.region('Preview').waitFor();
};

export const grimoire: Scene = async (page, parlor) => {
  const player = await becomeGuest(page, parlor);
  await asScript(parlor).call(grantPacks, { id: player.id, packs: PACKS, reason: 'For a screenshot' });
  for (let opened = 0; opened < PACKS; opened++) await player.call(openPack);
  await page.goto('/grimoire');
  await page
    .getByRole('button', { name: /: costs/ })
    .first()
    .waitFor();
};

export const puzzle: Scene = async (page, parlor) => {
  const player = await becomeGuest(page, parlor);
  // Stars from the first world open the second, whose boards have more colours.
  const [first, second] = worlds;
  const shown = second?.levels.at(-3);
  assert(first && shown);
  for (const level of first.levels)
    await player.call(solvePuzzleLevel, { id: level.id, moves: shortestSolution(level) });
  await page.goto(`/puzzles/levels/${shown.id}`);
  await page.getByRole('button', { name: 'Hint' }).click();
  await page
    .getByText(/moves? to go/)
    .first()
    .waitFor();
};

export const dashboard: Scene = async (page, parlor) => {
  await newAdmin(parlor, 'olive', 'operator');
  const from = addDays(dayOf(Date.now()), 1 - DEMO.days);
  const dashboard = await DashboardPage.signedIn(page, 'olive', `/players?from=${from}`);
  await dashboard.see('New and active players');
  await dashboard.loaded();
};
