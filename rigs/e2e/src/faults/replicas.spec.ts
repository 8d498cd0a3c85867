import { getBattle } from '@parlor/contracts';
import { type Daemon, startSmallCluster } from '@parlor/testbed';
import { actionFrame, withBots } from '../testing/bot';
import { describeIn } from '../testing/modes';
import { withOwn } from '../testing/own-deployment';
import { newGuest, Player } from '../testing/players';
import { lockBattleLog, untilAMoveWaits, withSql } from '../testing/sql';
import { withTirelessPlayers } from '../testing/tireless-player';

describeIn('cluster')('a cluster with two replicas each of gateway, battles and opponents', () => {
  const cluster = withOwn(() => startSmallCluster({ replicas: { gateway: 2, battles: 2, opponents: 2 } }));
  const [seat, { signIn }] = [withTirelessPlayers(), withBots()];
  const viaSecondGateway = ({ token, id }: Player) =>
    new Player(cluster().replicasOf('gateway')[1]!.origin, token, id);

  it('answers health and metrics from a service that has no routes', async () => {
    const { origin } = cluster().replicasOf('battles')[0]!;
    for (const path of ['/healthz', '/readyz']) expect((await fetch(origin + path)).status).toBe(200);
    expect(await (await fetch(`${origin}/metrics`)).text()).toContain('process_cpu_seconds_total');
  });

  it("has the other replica finish the AI's turn when one is killed in the middle of it", async () => {
    const [daemon, other] = cluster()
      .replicasOf('opponents')
      .map((replica) => replica.daemon) as [Daemon, Daemon];
    // Only one runs at first, so that the turn is sure to be its own.
    await other.stop();
    const player = await newGuest(cluster());
    const view = await player.startBattle({ clock: false });
    process.kill(daemon.pid!, 'SIGSTOP');
    await player.act(view, { type: 'endTurn' });
    // The log is locked so as to catch the AI with its first move under way.
    await withSql(cluster().settings, async (sql) => {
      await lockBattleLog(sql);
      process.kill(daemon.pid!, 'SIGCONT');
      await untilAMoveWaits(sql);
      await daemon.kill();
    });
    await other.start();
    expect(await player.myTurn(view.id)).toMatchObject({ status: 'active', turn: view.turn + 1 });
  });

  it('lets a player go on at another gateway when theirs is killed', async () => {
    const { daemon } = cluster().replicasOf('gateway')[1]!;
    const player = await newGuest(cluster());
    const view = await player.startBattle({ clock: false });
    const [here, there] = [await signIn(player), await signIn(viaSecondGateway(player))];
    await here.ask({ type: 'watch', battleId: view.id });
    const move = actionFrame(view, { type: 'discardCard', instanceId: view.you.hand[0]!.instanceId });
    const confirmation = await there.ask(move);
    await here.next((frame) => frame.view?.version === view.version + 1);

    await daemon.kill();
    expect(await here.ask(move)).toEqual(confirmation);
    expect(await player.call(getBattle, { id: view.id })).toEqual(confirmation.view);
    expect((await player.playToEnd(view.id)).result).not.toBeNull();
  });

  it('goes on with every battle as each replica of battles is killed in turn', async () => {
    const [one, two] = cluster()
      .replicasOf('battles')
      .map(({ daemon }) => daemon);
    const players = await Promise.all([1, 2, 3, 4].map(async () => seat(await newGuest(cluster()))));
    for (const step of [() => one!.kill(), () => one!.start(), () => two!.kill()]) {
      await Promise.all(players.map((player) => player.makesMoves(3)));
      await step();
    }
    await Promise.all(players.map((player) => player.makesMoves(3)));
    await Promise.all(players.map((player) => player.findsNothingLost()));
  });
});
