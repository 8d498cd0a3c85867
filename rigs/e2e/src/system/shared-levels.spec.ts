import { randomUUID } from 'node:crypto';
import { getSharedLevel, SHARED_LEVEL_LIMITS } from '@parlor/contracts';
import { layoutFromSketch } from '@parlor/puzzle-rules';
import { inBothModes } from '../testing/modes';
import { newGuest, type Player, request } from '../testing/players';
import { HUGE_LAYOUT, shortestSolution } from '../testing/puzzles';

const level = layoutFromSketch(2, ['r.b', '...', '..p']);
const moves = shortestSolution(level);

const publish = (author: Player, fields: object = {}) =>
  author.request('POST /puzzles/shared', { level, title: 'Corner', ...fields });

inBothModes('a published level', (parlor) => {
  const open = (id: string) => request(parlor.origin, `GET /puzzles/shared/${id}`);

  it('gets the par that the server proves, and opens without signing in', async () => {
    const author = await newGuest(parlor, 'Maker');
    const words = { title: `<b>"'; DROP --`, hints: ['Mix first. 🎨'] };
    const { status, body } = await publish(author, { level: { ...level, par: 40 }, ...words });
    expect([status, body.par]).toEqual([201, 2]);
    expect(getSharedLevel.reply.parse((await open(body.id)).body)).toMatchObject({
      level: { ...level, ...words, par: 2 },
      author: { id: author.id, nickname: 'Maker' },
      plays: 0,
      clears: 0,
    });
  });

  it('may be sent as the text of a file, as editors save it', async () => {
    const text = `\ufeff// mine\r\n${JSON.stringify(level).replace('"red"', '"Red",').replace(':3', ':"3"')}`;
    const { body } = await publish(await newGuest(parlor), { level: text });
    expect((await open(body.id)).body.level).toMatchObject(level);
  });

  it('is refused by name when it is wrong, unsolvable or too large to decide', async () => {
    const author = await newGuest(parlor);
    const refusal = async (fields: object) => (await publish(author, fields)).body;
    expect(await refusal({ level: { ...level, blocks: [{ x: 0, y: 0, color: 'pink' }] } })).toMatchObject({
      status: 400,
      detail: expect.stringContaining('blocks[0].color is "pink"'),
    });
    expect((await refusal({ level: { ...level, grid: { width: 11, height: 3 } } })).detail).toMatch(
      /width is 11/,
    );
    expect((await refusal({ level: undefined })).status).toBe(400);
    expect(await refusal({ level: { ...level, world: 1 } })).toMatchObject({
      status: 422,
      code: 'unsolvable',
    });
    expect(await refusal({ level: HUGE_LAYOUT })).toMatchObject({ status: 422, code: 'too_large_to_decide' });
    expect((await author.request('GET /me/puzzles')).body.items).toEqual([]);
  });

  it('counts each other player once as a play and once as a clear', async () => {
    const [author, trier, solver] = await Promise.all([newGuest(parlor), newGuest(parlor), newGuest(parlor)]);
    const route = `POST /puzzles/shared/${(await publish(author)).body.id}`;
    await Promise.all([author, trier, trier, solver].map((player) => player.request(`${route}/plays`)));
    expect((await trier.request(`${route}/solutions`, { moves: moves.slice(0, 1) })).status).toBe(422);
    for (const player of [author, solver, solver]) {
      expect((await player.request(`${route}/solutions`, { moves })).body).toEqual({ moves: 2, stars: 3 });
    }
    expect((await author.request('GET /me/puzzles')).body.items).toMatchObject([{ plays: 2, clears: 1 }]);
    expect((await solver.request('GET /puzzles/progress')).body.totalStars).toBe(0);
  });

  it('is published once for a commandId, up to the limit of a day, and browsed in pages', async () => {
    const [author, fan] = await Promise.all([newGuest(parlor), newGuest(parlor)]);
    const commandId = randomUUID();
    const ids = [(await publish(author, { commandId })).body.id];
    while (ids.length < SHARED_LEVEL_LIMITS.perDay) ids.push((await publish(author)).body.id);
    expect(await publish(author)).toMatchObject({ status: 429, body: { code: 'too_many_levels_today' } });
    expect((await publish(author, { commandId })).body.id).toBe(ids[0]);
    await fan.request(`POST /puzzles/shared/${ids[4]}/plays`);

    const browse = async (order: string, cursor = ''): Promise<string[]> => {
      const route = `GET /puzzles/shared?order=${order}&limit=4${cursor}`;
      const { items, nextCursor } = (await request(parlor.origin, route)).body;
      const rest = nextCursor ? await browse(order, `&cursor=${nextCursor}`) : [];
      return [...items.map(({ id }: any) => id).filter((id: string) => ids.includes(id)), ...rest];
    };
    expect(await browse('newest')).toEqual(ids.toReversed());
    const popular = await browse('popular');
    expect([popular[0], popular.toSorted()]).toEqual([ids[4], ids.toSorted()]);
  });

  it('is taken down by its author or an admin, and by nobody else', async () => {
    const [author, other] = await Promise.all([newGuest(parlor), newGuest(parlor)]);
    const [one, two] = [(await publish(author)).body.id, (await publish(author)).body.id];
    expect((await other.request(`DELETE /puzzles/shared/${one}`)).status).toBe(404);
    expect((await other.request(`DELETE /admin/puzzles/shared/${one}`)).status).toBe(403);
    expect((await open(one)).status).toBe(200);

    await author.request(`DELETE /puzzles/shared/${one}`);
    await request(parlor.origin, `DELETE /admin/puzzles/shared/${two}`, {
      token: parlor.settings.ADMIN_TOKEN,
    });
    expect([(await open(one)).status, (await open(two)).status]).toEqual([404, 404]);
    expect((await other.request(`POST /puzzles/shared/${one}/solutions`, { moves })).status).toBe(404);
  });
});
