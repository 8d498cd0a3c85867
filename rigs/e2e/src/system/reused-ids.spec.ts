import { randomUUID } from 'node:crypto';
import { layoutFromSketch } from '@parlor/puzzle-rules';
import { inBothModes } from '../testing/modes';
import { newGuest } from '../testing/players';
import { shortestSolution, worlds } from '../testing/puzzles';

inBothModes('a commandId used again for another command', (parlor) => {
  /** Sends every write with one id. */
  async function aCarelessScript() {
    const [player, commandId] = [await newGuest(parlor), randomUUID()];
    return async (route: string, fields: object = {}) =>
      (await player.request(route, route.startsWith('GET') ? undefined : { ...fields, commandId })).body;
  }

  it('does not swallow a change to a deck', async () => {
    const send = await aCarelessScript();
    const [ready] = (await send('GET /decks')).items;
    const { id } = await send('POST /decks', { name: 'First', cardIds: ready.cardIds });
    expect((await send(`PATCH /decks/${id}`, { name: 'Second', expectedRevision: 1 })).name).toBe('Second');
    expect((await send(`PUT /decks/${id}/active`)).active).toBe(true);
    const copy = await send(`POST /decks/${id}/copies`);
    await send(`DELETE /decks/${id}`);
    expect((await send(`GET /decks/${id}`)).code).toBe('deck_not_found');
    expect((await send(`GET /decks/${copy.id}`)).name).toBe('Second (copy)');
  });

  it('does not keep the words of a second custom card that was deleted', async () => {
    const [player, commandId] = [await newGuest(parlor), randomUUID()];
    for (const thought of ['First light', 'Last light']) {
      const { id } = (await player.request('POST /custom-cards', { thought, theme: 'time' })).body;
      await player.request(`DELETE /custom-cards/${id}`, { commandId });
      expect((await player.request(`GET /custom-cards/${id}`)).body.words).toBe('erased');
    }
  });

  it('does not leave up a level that was taken down, and counts a clear after a play', async () => {
    const [author, solver] = [await aCarelessScript(), await aCarelessScript()];
    const level = layoutFromSketch(1, ['r.r', '...', '...']);
    const path = `/puzzles/shared/${(await author('POST /puzzles/shared', { level, title: 'Pair' })).id}`;
    await solver(`POST ${path}/plays`);
    await solver(`POST ${path}/solutions`, { moves: shortestSolution(level) });
    expect(await author(`GET ${path}`)).toMatchObject({ plays: 1, clears: 1 });
    await author(`DELETE ${path}`);
    expect((await author(`GET ${path}`)).code).toBe('level_not_found');
  });

  it("does not answer for one level with another's score", async () => {
    const send = await aCarelessScript();
    for (const level of worlds[0]!.levels.slice(0, 2)) {
      await send(`POST /puzzles/levels/${level.id}/solutions`, { moves: shortestSolution(level) });
    }
    expect((await send('GET /puzzles/progress')).totalStars).toBe(6);
    expect((await send('POST /puzzles/levels/%00/solutions', { moves: [] })).code).toBe('level_not_found');
  });
});
