import { randomUUID } from 'node:crypto';
import {
  cardRevoked,
  createCustomCard,
  customCard,
  deleteAccount,
  getCustomCard,
  getPlayedCard,
  getWorkshop,
  listCustomCards,
  seatPlayers,
} from '@parlor/contracts';
import { NatsBus, Rpc } from '@parlor/messaging';
import { createLog } from '@parlor/service-kit';
import { eventually } from '@parlor/testbed';
import { describeIn, inBothModes, sharedDeployment } from '../testing/modes';
import { newGuest, type Player } from '../testing/players';
import { heard } from '../testing/published-events';

const THOUGHT = "We kept every button; in a blue biscuit tin.\nNobody's <b>counting</b>.";
const order = { thought: THOUGHT, theme: 'time' } as const;
const make = (player: Player) => player.call(createCustomCard, order);

inBothModes('custom cards', (parlor) => {
  it("sets a player's own words as a card, and says so", async () => {
    const player = await newGuest(parlor);
    const pasted = `\ufeff ${THOUGHT.replace('\n', ' \r\n')}\0\r\n`;
    const made = await player.request('POST /custom-cards', { ...order, thought: pasted });
    expect(made.status).toBe(201);
    expect(customCard.parse(made.body)).toMatchObject({
      type: 'custom',
      primaryTheme: 'time',
      title: 'Blue Biscuit Tin',
      fullText: THOUGHT,
      composer: 'offline',
    });
    expect((await player.call(listCustomCards, {})).items).toEqual([made.body]);
    expect(await player.call(getWorkshop, {})).toMatchObject({ model: null, leftToday: 4, owned: 1 });
  });

  it.each([
    [{ thought: ' \n\u200b' }, 400, 'thought: Must not be blank'],
    [{ thought: '🌱'.repeat(501) }, 400, 'thought: Must be at most 500 characters'],
    [{ theme: 'spite' }, 400, 'theme:'],
    [{ composer: 'model' }, 422, 'no model'],
  ])('refuses bad order %#, naming the cause', async (change, status, cause) => {
    const { body } = await (await newGuest(parlor)).request('POST /custom-cards', { ...order, ...change });
    expect(body).toMatchObject({ status, detail: expect.stringContaining(cause) });
  });

  it('holds the daily limit under a burst, and makes one card for a repeated command', async () => {
    const player = await newGuest(parlor);
    const repeated = { ...order, commandId: randomUUID() };
    const [first, second] = await Promise.all([1, 2].map(() => player.call(createCustomCard, repeated)));
    expect(second).toEqual(first);

    const burst = await Promise.all(
      Array.from({ length: 8 }, () => player.request('POST /custom-cards', order)),
    );
    expect(burst.map(({ status }) => status).sort()).toEqual([201, 201, 201, 201, 429, 429, 429, 429]);
    expect(await player.call(createCustomCard, repeated)).toEqual(first);
    expect((await player.call(listCustomCards, {})).items).toHaveLength(5);
  });

  it('lets only its owner read and delete a card, whose numbers remain', async () => {
    const [owner, stranger] = await Promise.all([newGuest(parlor), newGuest(parlor)]);
    const { id, emotionalPower } = await make(owner);
    const glimpse = await stranger.call(getCustomCard, { id });
    expect(glimpse).toMatchObject({ words: 'private', emotionalPower });
    expect(JSON.stringify(glimpse)).not.toMatch(/biscuit/i);
    expect((await stranger.request(`DELETE /custom-cards/${id}`)).status).toBe(404);

    const deletion = `DELETE /custom-cards/${id}?commandId=${randomUUID()}`;
    expect([(await owner.request(deletion)).status, (await owner.request(deletion)).status]).toEqual([
      200, 200,
    ]);
    expect(await owner.call(getCustomCard, { id })).toMatchObject({ words: 'erased', emotionalPower });
    expect((await owner.call(listCustomCards, {})).items).toEqual([]);
  });

  it('puts the cards in the data download, and erases them with the account', async () => {
    const [owner, other] = await Promise.all([newGuest(parlor), newGuest(parlor)]);
    const card = await make(owner);
    const { body } = await owner.request('GET /me/export');
    expect(body.services.collection.customCards).toEqual([{ ...card, thought: THOUGHT }]);
    await owner.call(deleteAccount, { confirm: true });
    await eventually(async () =>
      expect((await other.call(getCustomCard, { id: card.id })).words).toBe('erased'),
    );
  });
});

// Two people can be seated only over the bus, which a test can reach only in a cluster.
describeIn('cluster')("an opponent's custom cards", () => {
  it('can be read once played, and not because the shuffle proof names them', async () => {
    const parlor = sharedDeployment('cluster');
    const [author, opponent] = await Promise.all([newGuest(parlor), newGuest(parlor)]);
    const [played, unplayed] = [await make(author), await make(author)];
    const cardIds = [unplayed.id, ...Array<string>(19).fill(played.id)];
    const seat = { ai: null, deckId: null };
    const battleId = randomUUID();
    const bus = await NatsBus.connect(parlor.settings.NATS_URL!, createLog('silent'));
    const rpc = new Rpc(bus);
    await rpc
      .call(seatPlayers, {
        playerId: null,
        input: {
          id: battleId,
          mode: 'casual',
          clock: true,
          entrants: [
            { ...seat, playerId: author.id, cardIds, customCards: [played, unplayed] },
            { ...seat, playerId: opponent.id, cardIds: Array<string>(20).fill('hay'), customCards: [] },
          ],
        },
      })
      .finally(() => {
        rpc.close();
        return bus.close();
      });
    const wordsOf = async ({ id }: { id: string }) =>
      (await opponent.call(getCustomCard, { id, battleId })).words;
    const viewOf = async (player: Player) => (await player.request(`GET /battles/${battleId}`)).body;
    const publicWordsOf = async ({ id }: { id: string }) =>
      (await author.call(getPlayedCard, { id, battleId })).words;
    expect([await wordsOf(played), await publicWordsOf(played)]).toEqual(['private', 'private']);

    // By the second round the author can pay for any card.
    for (
      let view = await viewOf(author);
      view.turn < 2 || view.currentSeat !== view.seat;
      view = await viewOf(author)
    )
      await (view.currentSeat === view.seat ? author : opponent).act(view, { type: 'endTurn' });
    const view = await author.myTurn(battleId);
    const { instanceId } = view.you.hand.find(({ cardId }) => cardId === played.id)!;
    const after = await author.act(view, { type: 'playCard', instanceId });
    expect([await wordsOf(played), await publicWordsOf(played)]).toEqual(['shown', 'shown']);

    const ended = await opponent.act(after, { type: 'surrender' });
    expect(ended.shuffle.decks!.flat()).toContain(unplayed.id);
    expect(await wordsOf(unplayed)).toBe('private');
    expect(JSON.stringify(ended)).not.toMatch(/biscuit/i);
  });
});

describeIn('cluster')('a custom card whose takedown a restore has lost', () => {
  it('is taken down again', async () => {
    const parlor = sharedDeployment('cluster');
    const author = await newGuest(parlor);
    const { id } = await make(author);
    const bus = await NatsBus.connect(parlor.settings.NATS_URL!, createLog('silent'));
    const { event } = heard(cardRevoked, { cardId: id });
    await bus.publishDurably(event.type, JSON.stringify(event)).finally(() => bus.close());
    await eventually(async () => expect((await author.call(getCustomCard, { id })).words).toBe('erased'));
  });
});
