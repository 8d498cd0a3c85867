import { getBattle, getPresence, getPublicBattle, publicView, sendEmote } from '@parlor/contracts';
import { eventually } from '@parlor/testbed';
import { withBots } from '../testing/bot';
import { challengeBattle, playOut } from '../testing/matches';
import { inBothModes } from '../testing/modes';
import { newGuest } from '../testing/players';

inBothModes('around a battle between two players', (parlor) => {
  const bots = withBots();
  async function aBattle() {
    const [ann, bo, stranger] = await Promise.all([
      newGuest(parlor, 'Ann'),
      newGuest(parlor, 'Bo'),
      newGuest(parlor),
    ]);
    return { ann, bo, stranger, id: await challengeBattle(ann, bo) };
  }

  it('a spectator follows every move, and sees no card of a hand', async () => {
    const { ann, bo, stranger, id } = await aBattle();
    const spectator = await bots.signIn(stranger);
    const first = await spectator.ask({ type: 'spectate', battleId: id });
    expect(publicView.strict().parse(first.view).sides).toMatchObject([{ handCount: 6 }, { handCount: 5 }]);
    const shown = JSON.stringify([first, await stranger.call(getPublicBattle, { id })]);
    for (const player of [ann, bo]) {
      for (const { instanceId, cardId } of (await player.call(getBattle, { id })).you.hand) {
        for (const secret of [instanceId, cardId]) expect(shown).not.toContain(`"${secret}"`);
      }
    }

    await playOut(id, ann, bo);
    await spectator.next(({ view }) => view?.status === 'ended');
    const { log, players } = await stranger.call(getPublicBattle, { id });
    expect(players.map(({ nickname }) => nickname).sort()).toEqual(['Ann', 'Bo']);
    const heard = spectator.frames.flatMap((frame) => frame.log ?? []);
    expect(heard).toEqual(log.slice(1).flatMap(({ entries }) => entries));
    for (const { draws = [] } of heard)
      expect(draws.filter(({ card, overflow }: any) => card && !overflow)).toEqual([]);
  });

  it('a battle against the AI has no spectators', async () => {
    const [player, stranger] = [await newGuest(parlor), await newGuest(parlor)];
    const { id } = await player.startBattle();
    const refusal = await (await bots.signIn(stranger)).ask({ type: 'spectate', battleId: id });
    expect(refusal).toMatchObject({ type: 'error', code: 'battle_not_found', battleId: id });
  });

  it('a player sees their opponent come and go, whoever is spectating', async () => {
    const { ann, bo, stranger, id } = await aBattle();
    await (await bots.signIn(stranger)).ask({ type: 'spectate', battleId: id });
    const sees = (opponentConnected: boolean) =>
      eventually(async () => expect(await ann.call(getPresence, { id })).toEqual({ opponentConnected }));
    await sees(false);
    const { socket } = await bots.signIn(bo);
    await sees(true);
    socket.close();
    await sees(false);
    expect((await stranger.request(`GET /battles/${id}/presence`)).status).toBe(404);
  });

  it('a fixed emote reaches the opponent, and nothing else can be said', async () => {
    const { ann, bo, stranger, id } = await aBattle();
    const listener = await bots.signIn(bo);
    expect((await ann.request(`POST /battles/${id}/emotes`, { emote: 'you are slow' })).status).toBe(400);
    expect((await stranger.request(`POST /battles/${id}/emotes`, { emote: 'hello' })).status).toBe(404);
    await ann.call(sendEmote, { id, emote: 'wellPlayed' });
    expect(await listener.next(({ type }) => type === 'emote')).toEqual({
      type: 'emote',
      battleId: id,
      emote: 'wellPlayed',
    });
  });
});
