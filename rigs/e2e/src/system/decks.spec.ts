import { randomUUID } from 'node:crypto';
import { CATALOG, READY_DECKS, STARTER_COLLECTION } from '@parlor/card-catalog';
import { createCustomCard, deck as deckSchema, getDeck, listDecks, MAX_DECKS } from '@parlor/contracts';
import { eventually } from '@parlor/testbed';
import { inBothModes } from '../testing/modes';
import { newGuest, type Player } from '../testing/players';

const cardIds = READY_DECKS[2].cardIds.slice(0, 20);
const unowned = CATALOG.cards.filter(({ id }) => !STARTER_COLLECTION.some(({ cardId }) => cardId === id));

const decksOf = async (player: Player) => (await player.call(listDecks, {})).items;
const activeOf = async (player: Player) => (await decksOf(player)).filter(({ active }) => active);
const create = (player: Player, fields: object = {}) =>
  player.request('POST /decks', { name: 'Mine', cardIds, primaryThemes: ['hope'], ...fields });

inBothModes('decks', (parlor) => {
  it('are created, renamed, edited, copied, chosen and deleted', async () => {
    const player = await newGuest(parlor);
    expect((await decksOf(player)).map(({ name }) => name)).toEqual(READY_DECKS.map(({ name }) => name));
    const name = `<b>"Mine"</b>'); DROP TABLE decks; -- 🌱`;
    const { status, body: made } = await create(player, { name });
    expect(status).toBe(201);
    expect(deckSchema.parse(made)).toMatchObject({
      name,
      cardIds,
      active: false,
      playable: true,
      winCount: 0,
    });
    expect(await player.call(getDeck, { id: made.id })).toEqual(made);

    const at = `/decks/${made.id}`;
    const renamed = await player.request(`PATCH ${at}`, { expectedRevision: 1, name: 'Better' });
    expect(renamed.body).toMatchObject({ name: 'Better', cardIds, revision: 2 });
    const longer = READY_DECKS[0].cardIds;
    await player.request(`PATCH ${at}`, { expectedRevision: 2, cardIds: longer });
    const copy = await player.request(`POST ${at}/copies`);
    expect(copy.body).toMatchObject({ name: 'Better (copy)', cardIds: longer, primaryThemes: ['hope'] });

    await player.request(`PUT ${at}/active`);
    expect(await activeOf(player)).toMatchObject([{ id: made.id }]);
    expect((await player.request(`DELETE ${at}?expectedRevision=2`)).status).toBe(409);
    expect((await player.request(`DELETE ${at}`)).status).toBe(200);
    expect((await player.request(`GET ${at}`)).status).toBe(404);
    expect(await activeOf(player)).toMatchObject([{ name: READY_DECKS[0].name }]);
  });

  it('belong to their owner alone', async () => {
    const [owner, other] = await Promise.all([newGuest(parlor), newGuest(parlor)]);
    const at = `/decks/${(await create(owner)).body.id}`;
    for (const route of [`GET ${at}`, `DELETE ${at}`, `POST ${at}/copies`, `PUT ${at}/active`]) {
      expect((await other.request(route)).body.code).toBe('deck_not_found');
    }
  });

  it('are refused with every offending card named', async () => {
    const player = await newGuest(parlor);
    const ids = ['no-such-card', unowned[0]!.id, unowned[1]!.id, 'rain', 'rain'];
    const { status, body } = await create(player, { cardIds: ids });
    expect(status).toBe(422);
    expect(body).toMatchObject({ code: 'unknown_card', cardIds: ids.slice(0, 4) });
    expect(body.detail).toContain(unowned[1]!.title);
    const all = STARTER_COLLECTION.flatMap(({ cardId, copies }) => Array(copies).fill(cardId));
    expect((await create(player, { cardIds: all.slice(0, 41) })).body.code).toBe('too_many_cards');
    expect((await create(player, { name: 'n'.repeat(61) })).status).toBe(400);
    expect(await decksOf(player)).toHaveLength(READY_DECKS.length);
  });

  it('can be saved unfinished, but not played or made active', async () => {
    const player = await newGuest(parlor);
    const { body: draft } = await create(player, { cardIds: cardIds.slice(1) });
    expect(draft.playable).toBe(false);
    const refusal = { status: 422, code: 'deck_unfinished' };
    expect((await player.request(`PUT /decks/${draft.id}/active`)).body).toMatchObject(refusal);
    await expect(player.startBattle({ deckId: draft.id })).rejects.toMatchObject(refusal);
  });

  it('let one of two simultaneous edits win, and tell the other', async () => {
    const player = await newGuest(parlor);
    const { id } = (await create(player)).body;
    const edit = (name: string, size: number) =>
      player.request(`PATCH /decks/${id}`, { expectedRevision: 1, name, cardIds: cardIds.slice(0, size) });
    const [won, lost] = (await Promise.all([edit('Left', 5), edit('Right', 6)])).sort(
      (a, b) => a.status - b.status,
    );
    expect(lost!.body).toMatchObject({ status: 409, code: 'stale_revision', revision: 2 });
    expect(await player.call(getDeck, { id })).toEqual(won!.body);
  });

  it('give a repeated command its first outcome', async () => {
    const player = await newGuest(parlor);
    const commandId = randomUUID();
    const [first, second] = await Promise.all([create(player, { commandId }), create(player, { commandId })]);
    expect(second.body).toEqual(first.body);
    const edit = { commandId: randomUUID(), expectedRevision: 1, cardIds: [] };
    const edited = await player.request(`PATCH /decks/${first.body.id}`, edit);
    expect((await player.request(`PATCH /decks/${first.body.id}`, edit)).body).toEqual(edited.body);
    const removal = `DELETE /decks/${first.body.id}?commandId=${randomUUID()}`;
    expect([(await player.request(removal)).status, (await player.request(removal)).status]).toEqual([
      200, 200,
    ]);
    await create(player, { commandId });
    expect(await decksOf(player)).toHaveLength(READY_DECKS.length);
  });

  it('heed the revision and the commandId in the body of a DELETE', async () => {
    const player = await newGuest(parlor);
    const route = `DELETE /decks/${(await create(player)).body.id}`;
    expect((await player.request(route, { expectedRevision: 2 })).body.code).toBe('stale_revision');
    const removal = { expectedRevision: 1, commandId: randomUUID() };
    expect((await player.request(route, removal)).status).toBe(200);
    expect((await player.request(route, removal)).status).toBe(200);
    expect(await decksOf(player)).toHaveLength(READY_DECKS.length);
  });

  it('stop at the limit, even when requests race', async () => {
    const player = await newGuest(parlor);
    for (let made = READY_DECKS.length; made < MAX_DECKS - 1; made++) await create(player, { cardIds: [] });
    const replies = await Promise.all([create(player), create(player)]);
    expect(replies.map(({ body }) => body.code).sort()).toEqual(['too_many_decks', undefined]);
  });

  it('take a custom card into battle as numbers, until its owner deletes it', async () => {
    const player = await newGuest(parlor);
    const card = await player.call(createCustomCard, {
      thought: 'We kept every button in a tin.',
      theme: 'time',
    });
    expect((await create(player, { cardIds: [card.id, card.id] })).body.code).toBe('card_not_owned');
    expect((await create(await newGuest(parlor), { cardIds: [card.id] })).body.code).toBe('unknown_card');
    const { body: deck } = await create(player, { cardIds: [...cardIds, card.id] });
    expect(deck.holdsCustomCards).toBe(true);
    await player.request(`PUT /decks/${deck.id}/active`);
    const { you } = await player.startBattle();
    expect(you.deckCount + you.hand.length).toBe(cardIds.length + 1);

    await player.request(`DELETE /custom-cards/${card.id}`);
    await expect(player.startBattle({ deckId: deck.id })).rejects.toMatchObject({
      code: 'unknown_card',
      extra: { cardIds: [card.id] },
    });
    expect(await activeOf(player)).toMatchObject([{ name: READY_DECKS[0].name, playable: true }]);
    expect((await player.startBattle()).status).toBe('active');
  });

  it('leave a battle the cards that it began with, and then record its result', async () => {
    const player = await newGuest(parlor);
    const [kept, doomed] = [(await create(player)).body, (await create(player)).body];
    const orphaned = await player.startBattle({ deckId: doomed.id });
    await player.request(`DELETE /decks/${doomed.id}`);
    await player.act(orphaned, { type: 'surrender' });

    const battle = await player.startBattle({ deckId: kept.id });
    await player.request(`PATCH /decks/${kept.id}`, { expectedRevision: 1, cardIds: [] });
    const view = await player.myTurn(battle.id);
    expect(view.you.deckCount + view.you.hand.length).toBe(cardIds.length);
    await player.act(view, { type: 'surrender' });

    await eventually(async () =>
      expect(await player.call(getDeck, { id: kept.id })).toMatchObject({
        winCount: 0,
        lossCount: 1,
        revision: 2,
        lastPlayedAt: expect.any(String),
      }),
    );
    expect((await decksOf(player)).map(({ lossCount }) => lossCount)).toEqual([0, 0, 0, 1]);
  });
});
