import { setTimeout as sleep } from 'node:timers/promises';
import type { BattleView } from '@parlor/card-rules';
import { getBattle, getBattleLog } from '@parlor/contracts';
import { deploy, eventually, untilReady } from '@parlor/testbed';
import { withBots } from '../testing/bot';
import { inEachMode } from '../testing/modes';
import { battleDaemons, withOwn } from '../testing/own-deployment';
import { newGuest, type Player } from '../testing/players';
import { lockBattleLog, withSql } from '../testing/sql';

const TURN_SECONDS = 2;
/** Long enough for the turn to run out, and for the gap to count as an outage. */
const OUTAGE_MS = 2500;
const HANG_MS = 150_000;

const logOf = async (player: Player, id: string) => (await player.call(getBattleLog, { id })).items;
const timeoutsIn = (log: { entries: any[] }[]) =>
  log.flatMap(({ entries }) => entries).filter(({ timedOut }) => timedOut);

inEachMode('the turn clock', (mode) => {
  const parlor = withOwn(() =>
    deploy(mode, {
      replicas: { battles: 1, opponents: 1 },
      settings: { TURN_SECONDS: String(TURN_SECONDS) },
    }),
  );
  const { signIn } = withBots();

  const ended = (player: Player, id: string) =>
    eventually(async () => {
      await sleep(250);
      const view = await player.call(getBattle, { id });
      expect(view.status).toBe('ended');
      return view;
    }, HANG_MS);

  /** The AI can win outright before a third timeout, in which case the player walks away from another battle. */
  async function walkAway(player: Player, firstId: string) {
    let view = await ended(player, firstId);
    while (view.result!.by !== 'timeout') view = await ended(player, (await player.startBattle()).id);
    return view;
  }

  it('ends two turns and forfeits at the third, but leaves alone a battle without a clock', async () => {
    const player = await newGuest(parlor());
    const [unhurried, bot] = [await player.startBattle({ clock: false }), await signIn(player)];
    const { id, turnSeconds } = await player.startBattle();
    bot.send({ type: 'watch', battleId: id });
    expect(turnSeconds).toBe(TURN_SECONDS);

    const view = await walkAway(player, id);
    expect(view.result).toEqual({ winner: 1 - view.seat, by: 'timeout' });
    expect(timeoutsIn(await logOf(player, view.id))).toMatchObject([
      { seat: view.seat },
      { seat: view.seat },
    ]);
    await bot.next((frame) => frame.view?.status === 'ended');
    expect(await player.call(getBattle, { id: unhurried.id })).toEqual(unhurried);
  });

  /** A turn that `freeze` has stopped with time still on its clock. On a busy machine, that may take some tries. */
  async function turnFrozenBy(freeze: () => unknown, thaw: () => unknown) {
    const player = await newGuest(parlor());
    for (;;) {
      const view = await player.startBattle();
      await freeze();
      if (view.deadline && Date.now() < Date.parse(view.deadline)) return { player, view };
      await thaw();
    }
  }

  /** A restarted clock is a version that shows nothing. */
  const getsAFreshClock = async (player: Player, { id, version }: BattleView) => {
    const next = await eventually(async () => (await logOf(player, id))[version]!.entries);
    expect(next).toEqual([]);
  };

  it('is fresh after it ran out during an outage, and then still ends a battle that nobody returns to', async () => {
    const daemons = battleDaemons(parlor());
    const signal = (name: string) => () => daemons.forEach(({ pid }) => process.kill(pid!, name));
    const { player, view } = await turnFrozenBy(signal('SIGSTOP'), signal('SIGCONT'));
    await Promise.all(daemons.map((daemon) => daemon.kill()));
    await sleep(OUTAGE_MS);
    await Promise.all(daemons.map((daemon) => daemon.start()));
    await untilReady(parlor().origin);
    await getsAFreshClock(player, view);
    await ended(player, view.id);
  });

  if (mode !== 'cluster') return;

  it('is fresh after it ran out while a rebuild had locked the log', () =>
    withSql(parlor().settings, async (sql) => {
      const unlock = () => sql.query('COMMIT');
      const { player, view } = await turnFrozenBy(() => lockBattleLog(sql), unlock);
      await sleep(OUTAGE_MS + 1000 * TURN_SECONDS);
      await unlock();
      await getsAFreshClock(player, view);
    }));
});
