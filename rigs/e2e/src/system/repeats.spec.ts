import { randomUUID } from 'node:crypto';
import type { BattleView } from '@parlor/card-rules';
import { act, getBattle, startBattle } from '@parlor/contracts';
import { actionFrame, withBots } from '../testing/bot';
import { inBothModes } from '../testing/modes';
import { newGuest } from '../testing/players';

/** Always legal at the start of a turn, and it leaves the turn with the player. */
const discard = ({ you }: BattleView, nth = 0) => ({
  type: 'discardCard' as const,
  instanceId: you.hand[nth]!.instanceId,
});

inBothModes('a command', (parlor) => {
  const { signIn } = withBots();

  async function aBattle() {
    const player = await newGuest(parlor);
    const view = await player.startBattle({ clock: false });
    const move = {
      id: view.id,
      commandId: randomUUID(),
      expectedVersion: view.version,
      action: discard(view),
    };
    return { player, view, move };
  }

  it('sent again gets its first outcome, even after the battle has ended', async () => {
    const { player, move } = await aBattle();
    const first = await player.call(act, move);
    expect(await player.call(act, { ...move, commandId: move.commandId.toUpperCase() })).toEqual(first);
    const ended = await player.act(first, { type: 'surrender' });
    expect(await player.call(act, move)).toEqual(first);
    expect(await player.call(getBattle, { id: move.id })).toEqual(ended);
  });

  it('sent from two sockets and over HTTP at once takes effect once, and all are told', async () => {
    const { player, view, move } = await aBattle();
    const tabs = [await signIn(player), await signIn(player)];
    const frame = actionFrame(view, move.action, move.commandId);
    const views = await Promise.all([
      ...tabs.map(async (tab) => (await tab.ask(frame)).view),
      player.call(act, move),
      player.call(act, move),
    ]);
    const latest = await player.call(getBattle, { id: view.id });
    expect(latest.version).toBe(view.version + 1);
    expect(views).toEqual(Array(4).fill(latest));
  });

  it('that races a different one from another tab either wins or is told that it is stale', async () => {
    const { player, view } = await aBattle();
    const results = await Promise.allSettled([0, 1, 2].map((nth) => player.act(view, discard(view, nth))));
    const refusals = results.filter((result) => result.status === 'rejected');
    expect(refusals.map(({ reason }) => reason.code)).toEqual(['stale_version', 'stale_version']);
  });

  it('is not mistaken for one with the same id in another battle', async () => {
    const { player, view, move } = await aBattle();
    const [other, tab] = [await player.startBattle({ clock: false }), await signIn(player)];
    for (const battle of [view, other]) tab.send(actionFrame(battle, discard(battle), move.commandId));
    const confirmed = async () => (await tab.next(({ commandId }) => commandId === move.commandId)).view.id;
    expect([await confirmed(), await confirmed()].sort()).toEqual([view.id, other.id].sort());
  });

  it("repeated by a stranger does not reveal the player's outcome", async () => {
    const { player, move } = await aBattle();
    await player.call(act, move);
    await expect((await newGuest(parlor)).call(act, move)).rejects.toMatchObject({
      code: 'battle_not_found',
    });
  });

  it('to start a battle starts one for each player who sends it', async () => {
    const [player, other] = [await newGuest(parlor), await newGuest(parlor)];
    const start = { opponent: { ai: 'novice' as const }, commandId: randomUUID() };
    const [first, twin] = await Promise.all([
      player.call(startBattle, start),
      player.call(startBattle, start),
    ]);
    expect([twin, await player.call(startBattle, start)]).toEqual([first, first]);
    expect((await player.request('GET /me/battles/active')).body.items).toHaveLength(1);
    expect((await other.call(startBattle, start)).id).not.toBe(first.id);
  });
});
