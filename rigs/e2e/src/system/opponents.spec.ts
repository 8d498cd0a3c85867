import { decksOf } from '@parlor/card-ai';
import { getHint, getPosition, getReview, listOpponents, startBattle } from '@parlor/contracts';
import { challengeBattle } from '../testing/matches';
import { inBothModes } from '../testing/modes';
import { newGuest, request } from '../testing/players';

inBothModes('the AI opponents', (parlor) => {
  it('are listed for anyone, and each plays a whole battle with one of its own decks', async () => {
    const { items } = listOpponents.reply.parse((await request(parlor.origin, 'GET /opponents')).body);
    expect(items.map(({ level }) => level)).toEqual(['novice', 'apprentice', 'sage', 'enlightened']);
    const player = await newGuest(parlor);
    const play = async ({ level, name }: (typeof items)[0]) => {
      const { id } = await player.call(startBattle, { opponent: { ai: level } });
      const { shuffle, seat } = await player.playToEnd(id);
      const decks = decksOf(level).map(({ cardIds }) => cardIds.toSorted());
      expect(decks).toContainEqual(shuffle.decks![seat === 0 ? 1 : 0].toSorted());
      expect((await player.request(`GET /battles/${id}/about`)).body.opponentName).toContain(name);
    };
    await Promise.all(items.map(play));
  });

  it('give hints that can be played, and then a review, to the player alone', async () => {
    const [player, stranger] = [await newGuest(parlor), await newGuest(parlor)];
    let view = await player.startBattle();
    const { id } = view;
    const refusal = async (caller: typeof player, route: string) => {
      const { status, body } = await caller.request(`GET /battles/${id}/${route}`);
      return `${status} ${body.code}`;
    };
    const { piles } = getPosition.reply.parse(await player.call(getPosition, { id }));
    expect(piles.deck).toEqual(piles.deck.toSorted());
    expect(piles.deck).toHaveLength(view.you.deckCount);
    expect(await refusal(player, 'review')).toBe('409 battle_not_ended');
    expect(await refusal(stranger, 'hint')).toBe('404 battle_not_found');
    expect(await player.call(getHint, { id })).toEqual(await player.call(getHint, { id }));

    while (view.status === 'active') {
      const hint = getHint.reply.parse(await player.call(getHint, { id }));
      expect(hint.version).toBe(view.version);
      for (const action of hint.actions) view = await player.act(view, action);
      view = await player.myTurn(id);
    }

    const review = getReview.reply.parse(await player.call(getReview, { id }));
    expect(review.chances).toHaveLength(2 * view.turn);
    expect(review.score).toBe(view.result!.winner === null ? 0.5 : Number(view.result!.winner === view.seat));
    expect(await player.call(getReview, { id })).toEqual(review);
    expect(await refusal(player, 'hint')).toBe('422 battle_ended');
    for (const route of ['review', 'position'])
      expect(await refusal(stranger, route)).toBe('404 battle_not_found');
  });

  it('give no hint in a battle between people', async () => {
    const players = [await newGuest(parlor), await newGuest(parlor)] as const;
    await challengeBattle(...players);
    for (const player of players) {
      const [{ battleId }] = (await player.request('GET /me/battles/active')).body.items;
      expect((await player.request(`GET /battles/${battleId}/hint`)).body).toMatchObject({
        status: 403,
        code: 'hint_not_allowed',
      });
    }
  });
});
