import { randomUUID } from 'node:crypto';
import { RULESET } from '@parlor/card-rules';
import { getDailyPuzzle, getSatchel, listPuzzleLevels } from '@parlor/contracts';
import { boardOf, type Layout, legalSteps, type Move, readLevel } from '@parlor/puzzle-rules';
import { solve } from '@parlor/puzzle-solver';
import { eventually } from '@parlor/testbed';
import { inBothModes } from '../testing/modes';
import { newGuest, type Player, request } from '../testing/players';
import { shortestSolution, worlds } from '../testing/puzzles';

const levels = worlds.flatMap((world) => world.levels);
const first = levels[0]!;
const dateIn = (days: number) => new Date(Date.now() + days * 86_400_000).toISOString().slice(0, 10);

const clear = (player: Player, level: Layout & { id: string }, moves = shortestSolution(level)) =>
  player.request(`POST /puzzles/levels/${level.id}/solutions`, { moves });
const progress = async (player: Player) => (await player.request('GET /puzzles/progress')).body;

const { welcome, starsForOne, dailyPuzzle } = RULESET.packs;
const earnsPacks = (player: Player, packs: number) =>
  eventually(async () => expect((await player.call(getSatchel)).packs).toBe(welcome + packs));

/** A solution that wastes a move or two. */
function detour(layout: Layout): Move[] {
  const best = shortestSolution(layout).length;
  for (const { move, board } of legalSteps(boardOf(layout))) {
    for (const step of legalSteps(board)) {
      const rest = solve(step.board);
      if (rest.status === 'solved' && rest.moves.length + 2 > best) return [move, step.move, ...rest.moves];
    }
  }
  throw new Error('The level has no detour.');
}

inBothModes('the shipped puzzle levels', (parlor) => {
  it('are listed in the file format, without signing in', async () => {
    const { body } = await request(parlor.origin, 'GET /puzzles/levels');
    expect(listPuzzleLevels.reply.parse(body).worlds[1]).toEqual({
      world: 2,
      name: 'Fusion',
      starsToOpen: 15,
    });
    expect(body.items).toEqual(levels);
    expect(readLevel(body.items[0], 'reply')).toEqual({ ok: true, value: first });
  });

  it('are each cleared at par, which opens the worlds and earns card packs', async () => {
    const player = await newGuest(parlor);
    const opened: number[] = [];
    for (const [cleared, level] of levels.entries()) {
      const next = worlds[opened.length + 1]?.levels[0];
      const probe = next && (await clear(player, next, []));
      if (probe?.status === 422) opened.push(cleared * 3);
      else if (probe) expect(probe).toMatchObject({ status: 403, body: { code: 'world_locked' } });
      expect(await clear(player, level)).toMatchObject({ status: 200, body: { moves: level.par, stars: 3 } });
    }
    expect(opened.slice(0, 2)).toEqual([15, 42]);
    expect(await progress(player)).toMatchObject({
      totalStars: levels.length * 3,
      levels: levels.map(({ id, par }) => ({ id, stars: 3, bestMoves: par })),
    });
    await earnsPacks(player, Math.floor((levels.length * 3) / starsForOne));
  });

  it('keep the best result, and count a solution once', async () => {
    const player = await newGuest(parlor);
    const long = detour(first);
    expect((await clear(player, first, long)).body).toEqual({ moves: long.length, stars: 2 });
    const twice = await Promise.all([clear(player, first), clear(player, first)]);
    expect(twice.map(({ body }) => body)).toEqual(Array(2).fill({ moves: first.par, stars: 3 }));
    expect((await clear(player, first, long)).body.stars).toBe(2);
    expect(await progress(player)).toMatchObject({
      totalStars: 3,
      levels: [{ id: first.id, stars: 3, bestMoves: first.par }],
    });
  });

  it('answer a repeated commandId with its first outcome', async () => {
    const player = await newGuest(parlor);
    const [route, commandId] = [`POST /puzzles/levels/${first.id}/solutions`, randomUUID()];
    const { body } = await player.request(route, { moves: detour(first), commandId });
    expect((await player.request(route, { moves: shortestSolution(first), commandId })).body).toEqual(body);
    expect((await progress(player)).totalStars).toBe(2);
  });

  it('give nothing for a result that the moves do not earn', async () => {
    const player = await newGuest(parlor);
    const moves = shortestSolution(first);
    const send = async (body: object, id = first.id) => {
      const reply = await player.request(`POST /puzzles/levels/${id}/solutions`, body);
      return [reply.status, reply.body.code];
    };
    expect(await send({ moves: moves.slice(0, 1), stars: 3 })).toEqual([422, 'not_cleared']);
    expect(await send({ moves: [{ x: 99, y: -1, direction: 'up' }] })).toEqual([422, 'illegal_move']);
    expect(await send({ moves: [...moves, moves[0]] })).toEqual([422, 'illegal_move']);
    expect(await send({ moves: Array(1001).fill(moves[0]) })).toEqual([400, 'invalid_request']);
    expect(await send({ moves }, 'w9_99')).toEqual([404, 'level_not_found']);
    const locked = worlds[1]!.levels[0]!;
    expect(await send({ moves: shortestSolution(locked) }, locked.id)).toEqual([403, 'world_locked']);
    expect(await progress(player)).toMatchObject({ totalStars: 0, levels: [] });
    expect((await request(parlor.origin, 'GET /puzzles/progress')).status).toBe(401);
  });
});

inBothModes('the daily puzzle', (parlor) => {
  const solveDaily = async (player: Player, date: string, way = shortestSolution) => {
    const { level } = await player.call(getDailyPuzzle, { date });
    return (await player.request(`POST /puzzles/daily/${date}/solutions`, { moves: way(level) })).body;
  };

  it('is the same for everyone who asks at once, with its true par', async () => {
    const route = `GET /puzzles/daily?date=${dateIn(0)}`;
    const replies = await Promise.all(Array.from({ length: 12 }, () => request(parlor.origin, route)));
    const { level } = getDailyPuzzle.reply.parse(replies[0]!.body);
    expect(replies.map(({ body }) => body.level)).toEqual(Array(12).fill(level));
    expect(shortestSolution(level)).toHaveLength(level.par);
  });

  it('builds a streak and earns packs, in whichever order the days arrive', async () => {
    const player = await newGuest(parlor);
    const [yesterday, today] = [dateIn(-1), dateIn(0)];
    expect(await solveDaily(player, today)).toMatchObject({ stars: 3, streak: 1 });
    await solveDaily(player, yesterday);
    expect((await progress(player)).daily).toMatchObject({
      streak: 2,
      bestStreak: 2,
      recent: [{ date: yesterday }, { date: today }],
    });
    expect((await player.request(`GET /puzzles/progress?today=${dateIn(3)}`)).body.daily.streak).toBe(0);
    await earnsPacks(player, 2 * dailyPuzzle);
  });

  it("shows each player's first clear once, and gives a late one no streak", async () => {
    const date = dateIn(-9);
    const [quick, slow] = await Promise.all([newGuest(parlor), newGuest(parlor)]);
    const [best] = await Promise.all([solveDaily(quick, date), solveDaily(quick, date)]);
    const longer = await solveDaily(slow, date, detour);
    await solveDaily(slow, date);
    expect(best.streak).toBe(0);
    expect((await quick.call(getDailyPuzzle, { date })).distribution).toEqual([
      { moves: best.moves, players: 1 },
      { moves: longer.moves, players: 1 },
    ]);
  });

  it.each([
    [dateIn(3), 404, 'daily_not_yet'],
    [dateIn(-40), 410, 'daily_closed'],
    ['2026-02-30', 400, 'invalid_request'],
  ])('refuses a date that is not open (%#)', async (date, status, code) => {
    const refusal = { status, body: { code } };
    expect(await request(parlor.origin, `GET /puzzles/daily?date=${date}`)).toMatchObject(refusal);
    const player = await newGuest(parlor);
    expect(await player.request(`POST /puzzles/daily/${date}/solutions`, { moves: [] })).toMatchObject(
      refusal,
    );
  });
});
