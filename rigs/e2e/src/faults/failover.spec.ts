import { bestAction } from '@parlor/card-ai';
import { rulesFor } from '@parlor/card-catalog';
import type { BattleView } from '@parlor/card-rules';
import { LiveConnection, type Watched } from '@parlor/client';
import { type BattleUpdate, getBattle, getOverview, getMyStatistics } from '@parlor/contracts';
import {
  eventually,
  Line,
  runParlor,
  type Server,
  type Standby,
  startCluster,
  startStandby,
} from '@parlor/testbed';
import { WebSocket } from 'ws';
import { withBots } from '../testing/bot';
import { untilAllIsHeard } from '../testing/hearing';
import { challengeBattle, playOut, surrender } from '../testing/matches';
import { describeIn } from '../testing/modes';
import { withOwn } from '../testing/own-deployment';
import { newGuest, Player } from '../testing/players';
import { rowsOf } from '../testing/sql';

describeIn('cluster')('a cluster whose Postgres fails over', () => {
  let [line, primary] = [] as unknown as [Line, Server];
  const standbys: Standby[] = [];
  const parlor = withOwn(() =>
    startCluster({
      compact: true,
      replicas: { analytics: 1, battles: 1 },
      settings: { TURN_SECONDS: '3600' },
      async reach(server) {
        if (!server.url.startsWith('postgres')) return server.url;
        [primary, line] = [server, await Line.to(server.url)];
        return line.instead(server.url);
      },
    }),
  );
  const { signIn } = withBots();
  const connections: LiveConnection[] = [];
  afterEach(() => connections.splice(0).forEach((live) => live.close()));
  afterAll(async () => {
    line.close();
    await Promise.all(standbys.map((standby) => standby.remove()));
  });

  const daemonOf = (service: 'analytics' | 'battles' | 'gateway') => parlor().replicasOf(service)[0]!.daemon;
  const sql = (query: string, ...values: unknown[]) => rowsOf(parlor().settings, query, ...values);

  async function aStandby(kind: 'synchronous' | 'asynchronous') {
    standbys.push(await startStandby(primary, kind));
    return standbys.at(-1)!;
  }

  async function failOver(standby: Standby) {
    await primary.daemon.stop('SIGQUIT');
    await standby.promote();
    line.leadTo((primary = standby).url);
  }

  async function aBattle() {
    const players = await Promise.all([newGuest(parlor()), newGuest(parlor())]);
    const id = await challengeBattle(...players);
    const view = () => eventually(() => players[0].call(getBattle, { id }));
    async function move(choose = (own: BattleView) => bestAction(own, rulesFor(own))) {
      const { seat, currentSeat } = await view();
      const mover = players[seat === currentSeat ? 0 : 1];
      const own = await mover.call(getBattle, { id });
      return (await mover.act(own, choose(own))).version;
    }
    return { id, players, view, move };
  }

  function follow({ origin, token }: Player, id: string, how: 'watch' | 'spectate' = 'watch') {
    const [updates, problems] = [[] as Watched<BattleUpdate>[], [] as string[]];
    const live = new LiveConnection({ origin, token, WebSocket });
    connections.push(live);
    live[how](
      id,
      (update) => updates.push(update as never),
      ({ code }) => problems.push(code),
    );
    const shows = (version: number) => eventually(() => expect(updates.at(-1)?.view.version).toBe(version));
    return {
      shows,
      problems,
      toldAt: () => updates.flatMap(({ view, wentBack }) => (wentBack ? view.version : [])),
    };
  }

  it('to a standby that is behind goes back to the log, tells the players, and counts only what remains', async () => {
    const [quiet, forked, ended, kept] = await Promise.all([aBattle(), aBattle(), aBattle(), aBattle()]);
    const idle = await Promise.all([newGuest(parlor()), newGuest(parlor())]);
    const standby = await aStandby('asynchronous');
    await Promise.all([quiet, forked, ended].map(({ move }) => move()));
    await untilAllIsHeard(parlor());
    // What analytics has not heard stays on the bus.
    await daemonOf('analytics').stop();
    await surrender(kept.players[0], kept.id);
    await standby.fallBehind();

    const unborn = await challengeBattle(...idle);
    const bot = await signIn(quiet.players[1]);
    await bot.ask({ type: 'watch', battleId: quiet.id });
    const [ofQuiet, ofForked, ofEnded] = [quiet, forked, ended].map(({ id, players }) =>
      follow(players[0], id),
    );
    const [spectator, ofUnborn] = [follow(idle[1], quiet.id, 'spectate'), follow(idle[0], unborn)];
    for (let turn = 0; turn < 3; turn++) await Promise.all([quiet.move(), forked.move()]);
    await surrender(ended.players[0], ended.id);
    await Promise.all([
      ofQuiet!.shows(5),
      spectator.shows(5),
      ofForked!.shows(5),
      ofEnded!.shows(3),
      ofUnborn.shows(1),
    ]);
    await eventually(async () => expect(await sql('SELECT FROM battles.outbox')).toEqual([]));
    await failOver(standby);

    await Promise.all([ofQuiet!.shows(2), spectator.shows(2), ofEnded!.shows(2), ofForked!.shows(2)]);
    for (const follower of [ofQuiet!, spectator, ofEnded!, ofForked!]) expect(follower.toldAt()).toEqual([2]);
    expect(await bot.next(({ wentBack }) => wentBack)).toMatchObject({
      type: 'view',
      view: await quiet.players[1].call(getBattle, { id: quiet.id }),
    });
    await eventually(() => expect(ofUnborn.problems).toEqual(['battle_lost']));
    expect(await quiet.move()).toBe(3);
    await Promise.all([ofQuiet!.shows(3), spectator.shows(3)]);

    await daemonOf('analytics').start();
    await untilAllIsHeard(parlor());
    const admin = new Player(parlor().origin, parlor().settings.ADMIN_TOKEN!, '');
    expect(await admin.call(getOverview)).toMatchObject({ battlesFinished: 1 });
    await playOut(ended.id, ...ended.players);
    await untilAllIsHeard(parlor());
    expect(await admin.call(getOverview)).toMatchObject({ battlesFinished: 2 });
    for (const player of [...ended.players, ...kept.players])
      expect(await player.call(getMyStatistics)).toMatchObject({ battles: 1 });

    const before = await Promise.all([quiet, forked, ended].map(({ view }) => view()));
    await daemonOf('battles').stop();
    await daemonOf('battles').start();
    expect(await Promise.all([quiet, forked, ended].map(({ view }) => view()))).toEqual(before);
    expect((await runParlor(['doctor'], { ...parlor().settings, PORT: '0' })).stdout).toContain(
      'no log has a gap',
    );
  });

  it('tells a client that returns after its version has been written again', async () => {
    const { id, players, move } = await aBattle();
    await move();
    const { view, tag } = await (await signIn(players[0])).ask({ type: 'watch', battleId: id });
    async function toldOn(type: string, seen: object) {
      const bot = await signIn(players[0]);
      await bot.ask({ type, battleId: id, seen });
      return () => bot.frames.flatMap(({ view, wentBack }) => (wentBack ? view.version : []));
    }
    await move();
    const seen = { version: view.version, tag };
    expect((await toldOn('watch', seen))()).toEqual([]);
    await sql('DELETE FROM battles.events WHERE stream = $1 AND version > 1', `battle:${id}`);
    for (let moves = 0; moves < 2; moves++) await move();
    for (const type of ['watch', 'spectate']) {
      const told = await toldOn(type, seen);
      await eventually(() => expect(told()).toEqual([3]));
    }
  });

  it('finds the gaps that format 1 left, and repairs them', async () => {
    const [live, over] = await Promise.all([aBattle(), aBattle()]);
    await live.move();
    const atTheGap = await live.view();
    for (let moves = 0; moves < 6; moves++) await live.move();
    const [{ result, version }] = await playOut(over.id, ...over.players);
    await untilAllIsHeard(parlor());
    const streams = [live.id, over.id].map((id) => `battle:${id}`);
    await sql('DELETE FROM battles.events WHERE stream = ANY($1) AND version BETWEEN 3 AND 6', streams);
    await sql('UPDATE battles.events SET tag = NULL WHERE stream = ANY($1)', streams);

    const run = (...args: string[]) => runParlor(args, { ...parlor().settings, PORT: '0' });
    expect(await run('doctor')).toMatchObject({
      code: 1,
      stdout: expect.stringMatching(/gap in the log of battles: 2.*parlor repair battles/),
    });
    expect(await run('rebuild', 'battles')).toMatchObject({
      code: 1,
      stderr: expect.stringMatching(/lacks version 3 .*parlor repair/),
    });
    expect(await run('repair')).toMatchObject({
      code: 0,
      stdout: expect.stringContaining('battles: 2 streams with a gap'),
    });

    expect(await live.view()).toEqual({ ...atTheGap, version: 8 });
    expect(await over.view()).toMatchObject({ result, version });
    await playOut(live.id, ...live.players);
    await untilAllIsHeard(parlor());
    for (const { id, players } of [live, over]) {
      expect(await players[0].call(getMyStatistics)).toMatchObject({ battles: 1 });
      for (const path of ['log', 'updates', 'public', 'replay', 'review'])
        expect([path, (await players[0].request(`GET /battles/${id}/${path}`)).status]).toEqual([path, 200]);
    }
  });

  it('to a synchronous standby, under play, loses nothing that was confirmed', async () => {
    const battles = await Promise.all(Array.from({ length: 6 }, aBattle));
    const standby = await aStandby('synchronous');
    const followers = battles.map(({ id, players }) => follow(players[0], id));
    const confirmed: string[] = [];
    const playing = battles.map(async ({ id, players, view }) => {
      for (let now = await view(); now.status === 'active'; now = await view()) {
        const mover = players[now.seat === now.currentSeat ? 0 : 1];
        const own = await eventually(() => mover.call(getBattle, { id }));
        if (own.version !== now.version) continue;
        const body = {
          commandId: crypto.randomUUID(),
          expectedVersion: own.version,
          action: bestAction(own, rulesFor(own)),
        };
        await eventually(async () =>
          expect((await mover.request(`POST /battles/${id}/actions`, body)).status).toBe(200),
        );
        confirmed.push(`${mover.id}/${body.commandId}`);
      }
    });
    await eventually(() => expect(confirmed.length).toBeGreaterThan(20));
    await failOver(standby);
    const before = confirmed.length;
    await aStandby('synchronous');
    await Promise.all(playing);

    expect(confirmed.length).toBeGreaterThan(before);
    expect(await sql('SELECT FROM battles.events WHERE command_id = ANY($1)', confirmed)).toHaveLength(
      confirmed.length,
    );
    expect(followers.flatMap(({ toldAt }) => toldAt())).toEqual([]);
  });
});
