import { getBattle } from '@parlor/contracts';
import { startCluster } from '@parlor/testbed';
import { actionFrame, withBots } from '../testing/bot';
import { describeIn } from '../testing/modes';
import { withOwn } from '../testing/own-deployment';
import { newGuest, Player } from '../testing/players';
import { lockBattleLog, untilAMoveWaits, withSql } from '../testing/sql';
import { withTirelessPlayers } from '../testing/tireless-player';

describeIn('cluster')('a cluster with two gateways and two replicas of battles', () => {
  const cluster = withOwn(() => startCluster({ replicas: { gateway: 2, battles: 2 } }));
  const [seat, { signIn }] = [withTirelessPlayers(), withBots()];
  const viaSecondGateway = ({ token, id }: Player) =>
    new Player(cluster().replicasOf('gateway')[1]!.origin, token, id);

  it('answers health and metrics from a service that has no routes', async () => {
    const { origin } = cluster().replicasOf('battles')[0]!;
    for (const path of ['/healthz', '/readyz']) expect((await fetch(origin + path)).status).toBe(200);
    expect(await (await fetch(`${origin}/metrics`)).text()).toContain('process_cpu_seconds_total');
  });

  it("finishes the AI's turn after opponents is killed in the middle of it", async () => {
    const { daemon } = cluster().replicasOf('opponents')[0]!;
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
    await daemon.start();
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
