import { abortBattle, deleteAccount, solvePuzzleLevel } from '@parlor/contracts';
import { boardOf, legalSteps, starsFor } from '@parlor/puzzle-rules';
import { solve } from '@parlor/puzzle-solver';
import { runParlor } from '@parlor/testbed';
import { runSmallDemo } from '../testing/demo';
import { untilAllIsHeard, untilHeardAgain } from '../testing/hearing';
import { describeIn } from '../testing/modes';
import { newGuest, Player } from '../testing/players';
import { shortestSolution, worlds } from '../testing/puzzles';
import { recountBalance } from '../testing/recount/balance';
import { later, ofType, readLogs } from '../testing/recount/logs';
import { recountOverview, recountPlayers } from '../testing/recount/players';
import { recountLevels } from '../testing/recount/puzzles';
import { withSoloOnPostgres } from '../testing/solo-on-postgres';
import { everyRow, withSql } from '../testing/sql';

const PUBLISHERS = ['accounts', 'battles', 'collection', 'puzzles'] as const;
const NICKNAME = 'Quillwort';

/** A level of the first world, and a way through it that misses a star. */
const roundabout = worlds[0]!.levels.flatMap((level) =>
  legalSteps(boardOf(level)).flatMap(({ move, board }) => {
    const rest = solve(board);
    const moves = rest.status === 'solved' ? [move, ...rest.moves] : [];
    return starsFor(moves.length, level.par) < 3 ? { level, moves } : [];
  }),
)[0]!;

describeIn('cluster')('an installation that the demo filled', () => {
  const parlor = withSoloOnPostgres({}, undefined, runSmallDemo);

  const admin = () => new Player(parlor().origin, parlor().settings.ADMIN_TOKEN!, '');
  const ask = (path: string, query = {}) =>
    admin().request(`GET /admin/${path}?${new URLSearchParams(query)}`);
  const report = async (page: string, query = {}) => (await ask(`analytics/${page}`, query)).body;

  async function expectEveryFigureToMatchTheLogs() {
    await untilAllIsHeard(parlor());
    const logs = await readLogs(parlor().settings);
    const { today, firstDay } = (await ask('analytics')).body;
    expect(firstDay).toBe(
      ofType(logs.accounts, 'GuestRegistered')
        .map(({ on }) => on)
        .sort()[0],
    );
    expect((await ask('overview')).body).toEqual(recountOverview(logs));
    for (const range of [
      { from: later(firstDay, -3), to: today },
      { from: later(firstDay, 5), to: later(today, -9) },
    ]) {
      const heading = { ...range, simulated: true };
      for (const period of ['day', 'week', 'month'] as const) {
        const recounted = recountPlayers(logs, range, period, today);
        expect(await report('players', { ...range, period })).toEqual({ ...heading, ...recounted });
      }
      for (const mode of ['all', 'people', 'ai', 'ranked', 'casual']) {
        const recounted = recountBalance(logs, range, mode);
        expect(await report('balance', { ...range, mode })).toEqual({ ...heading, ...recounted });
      }
      expect(await report('puzzles', range)).toEqual({ ...heading, levels: recountLevels(logs, range) });
    }
  }

  it('says that it is simulated, and holds weeks of both games', async () => {
    const { simulated, firstDay: from, today } = (await ask('analytics')).body;
    expect(simulated).toBe(true);
    expect(later(from, 33) <= today).toBe(true);
    const { retention, funnel, ratings } = await report('players', { from });
    const { levels } = await report('puzzles', { from });
    const samples = [
      retention.day1.count,
      retention.day30.of,
      funnel[3].byAnyPath,
      ratings.length,
      (await report('balance', { from, mode: 'ai' })).battles,
      (await report('balance', { from, mode: 'ranked' })).battles,
      (await report('balance', { from })).packsOpened,
      ...['hints', 'quits', 'meanMoves'].map((figure) => levels.filter((one: any) => one[figure]).length),
    ];
    expect(samples.map((size) => size > 0)).toEqual(samples.map(() => true));
  });

  it('counts a level once however it improves, no aborted battle, and no player who left', async () => {
    await untilAllIsHeard(parlor());
    const before = (await ask('overview')).body;
    const [stayer, leaver] = [await newGuest(parlor(), NICKNAME), await newGuest(parlor())];
    const { level, moves } = roundabout;
    await stayer.call(solvePuzzleLevel, { id: level.id, moves });
    await stayer.call(solvePuzzleLevel, { id: level.id, moves: shortestSolution(level) });
    await admin().call(abortBattle, { id: (await stayer.startBattle()).id, reason: 'It is stuck.' });
    await leaver.call(deleteAccount, { confirm: true });
    await untilAllIsHeard(parlor());
    expect((await ask('overview')).body).toEqual({
      players: before.players + 1,
      battlesFinished: before.battlesFinished,
      puzzlesSolved: before.puzzlesSolved + 1,
    });
    expect((await stayer.request('GET /me/export')).body.services.analytics).toMatchObject({
      steps: expect.arrayContaining(['visited', 'battle']),
      levels: [{ levelId: level.id, best: { moves: level.par, stars: 3 } }],
    });
  });

  it('gives every figure as a recount of the logs does', expectEveryFigureToMatchTheLogs);

  it('gives the same after hearing every event again', async () => {
    await withSql(parlor().settings, async (sql) => {
      for (const service of PUBLISHERS) await sql.query(`INSERT INTO ${service}.republished VALUES (now())`);
    });
    for (const service of PUBLISHERS) await untilHeardAgain(parlor(), service);
    await expectEveryFigureToMatchTheLogs();
  });

  it('gives the same after a rebuild', async () => {
    await withSql(parlor().settings, (sql) => sql.query(`UPDATE analytics.tallies SET counts = '{7}'`));
    expect(await runParlor(['rebuild', 'analytics'], parlor().settings)).toMatchObject({ code: 0 });
    await expectEveryFigureToMatchTheLogs();
  });

  it('keeps no personal text in analytics, and parks no event', async () => {
    const tables = Object.entries(await everyRow(parlor().settings));
    const holding = (text: string) =>
      tables.filter(([, rows]) => rows.join().includes(text)).map(([name]) => name.split('.')[0]);
    for (const text of [NICKNAME, 'A simulated answer', 'Mostly ']) {
      expect(holding(text)).not.toEqual([]);
      expect(holding(text)).not.toContain('analytics');
    }
    expect(tables.filter(([name]) => name.endsWith('.parked_events')).flatMap(([, rows]) => rows)).toEqual(
      [],
    );
  });

  it.each([
    ['players', { from: '2027-02-02', to: '2027-02-01' }, 400, /after it ends/],
    ['puzzles', { from: '2020-01-01', to: '2027-01-01' }, 400, /at most 731 days/],
    ['players', { from: '2027-02-30' }, 400, /YYYY-MM-DD/],
    ['balance', { catalogVersion: 999 }, 404, /no catalogue version 999/],
  ])('refuses %s for %j', async (page, query, status, detail) => {
    expect(await ask(`analytics/${page}`, query)).toMatchObject({
      status,
      body: { detail: expect.stringMatching(detail) },
    });
  });

  it('is refused by a second demo, which changes nothing', async () => {
    const before = await readLogs(parlor().settings);
    expect(await runParlor(['demo'], parlor().settings)).toMatchObject({
      code: 1,
      stderr: expect.stringContaining('the demo fills only an empty one'),
    });
    expect(await readLogs(parlor().settings)).toEqual(before);
  });
});
