import { randomUUID } from 'node:crypto';
import { setTimeout as sleep } from 'node:timers/promises';
import { expectedGrowth } from '@parlor/card-catalog';
import { RULESET, THEMES } from '@parlor/card-rules';
import {
  createCustomCard,
  createDeck,
  deleteCustomCard,
  getCustomCard,
  getWorkshop,
  listCustomCards,
} from '@parlor/contracts';
import {
  cardReply,
  completion,
  type ModelServer,
  runParlor,
  type Solo,
  startModelServer,
  startSolo,
  untilReady,
} from '@parlor/testbed';
import { describeIn } from '../testing/modes';
import { newGuest } from '../testing/players';

const order = { thought: 'Buttons in a tin', theme: 'time' } as const;
const written = cardReply({
  title: 'The Tin',
  text: 'She kept them all.',
  emotionalPower: 100,
  wisdomCost: 0,
});

describeIn('solo')('custom cards with a model and a large allowance', () => {
  let model: ModelServer;
  let parlor: Solo;
  beforeAll(async () => {
    model = await startModelServer();
    parlor = await startSolo({
      CARD_MODEL_URL: model.url,
      CARD_MODEL_KEY: model.key,
      CARD_MODEL_NAME: 'scribe',
      CUSTOM_CARDS_PER_DAY: '60',
      LOG_LEVEL: 'debug',
    });
  });
  afterAll(() => Promise.all([parlor.stop(), model.stop()]));

  it('waits for a slow model, asks it once for a repeated command, and ignores its numbers', async () => {
    const player = await newGuest(parlor);
    model.script(async (...call) => {
      await sleep(5500);
      written(...call);
    });
    const repeated = { ...order, commandId: randomUUID() };
    const [card, twin] = await Promise.all([1, 2].map(() => player.call(createCustomCard, repeated)));
    expect(card).toMatchObject({ title: 'The Tin', fullText: 'She kept them all.', composer: 'model' });
    expect(expectedGrowth(card!, RULESET)).toBe(RULESET.growthBudget[card!.wisdomCost]);
    expect([twin, await player.call(createCustomCard, repeated)]).toEqual([card, card]);
    expect(model.requests).toHaveLength(1);
  });

  it('charges nothing for a bad reply, logs no secret, and lets the same command try again', async () => {
    const player = await newGuest(parlor);
    model.script(completion({ content: `${order.thought}, said ${model.key}` }), written);
    const repeated = { ...order, commandId: randomUUID() };
    await expect(player.call(createCustomCard, repeated)).rejects.toMatchObject({
      status: 502,
      code: 'model_bad_reply',
    });
    expect(await player.call(getWorkshop, {})).toMatchObject({ model: 'scribe', leftToday: 60, owned: 0 });
    expect((await player.call(createCustomCard, repeated)).title).toBe('The Tin');
    expect(parlor.daemon.output).toContain('model_bad_reply');
    expect(parlor.daemon.output).not.toMatch(new RegExp(`${model.key}|${order.thought}`));
  });

  it('holds the limit on cards kept under a burst, and sends the model nothing that it need not', async () => {
    const player = await newGuest(parlor);
    model.script(written);
    const burst = await Promise.all(
      Array.from({ length: 54 }, () =>
        player.request('POST /custom-cards', { ...order, composer: 'offline' }),
      ),
    );
    expect(burst.filter(({ status }) => status === 201)).toHaveLength(50);
    await expect(player.call(createCustomCard, order)).rejects.toMatchObject({
      code: 'too_many_custom_cards',
    });
    expect(model.requests).toEqual([]);
  });

  it('plays a deck of custom cards against the AI, to the end even if they are deleted', async () => {
    const player = await newGuest(parlor);
    const cards = await Promise.all(
      [...THEMES, ...THEMES]
        .slice(0, 20)
        .map((theme) => player.call(createCustomCard, { ...order, theme, composer: 'offline' })),
    );
    const cardIds = cards.map(({ id }) => id);
    const deck = await player.call(createDeck, { name: 'Mine', cardIds });
    expect(deck.holdsCustomCards).toBe(true);
    const twice = await player.request('POST /decks', { name: 'Twice', cardIds: [cardIds[0], cardIds[0]] });
    const stolen = await (await newGuest(parlor)).request('POST /decks', { name: 'Theirs', cardIds });
    expect([twice.status, stolen.status]).toEqual([422, 422]);

    const started = await player.startBattle({ deckId: deck.id });
    expect(started.customCards.map(({ id }) => id)).toEqual(started.you.hand.map(({ cardId }) => cardId));
    await Promise.all(cardIds.map((id) => player.call(deleteCustomCard, { id })));
    const ended = await player.playToEnd(started.id);
    expect(ended.you.lastPlayed!.cardId).toMatch(/^custom-/);
    expect(JSON.stringify(ended)).not.toContain(order.thought);
    const again = await player.request('POST /battles', { opponent: { ai: 'novice' }, deckId: deck.id });
    expect(again.status).toBe(422);
  });

  it('keeps cards, and their deletion, through a rebuild', async () => {
    const player = await newGuest(parlor);
    const [kept, deleted] = await Promise.all(
      THEMES.slice(0, 2).map((theme) =>
        player.call(createCustomCard, { ...order, theme, composer: 'offline' }),
      ),
    );
    await player.call(deleteCustomCard, { id: deleted!.id });
    await parlor.daemon.stop();
    expect(await runParlor(['rebuild', 'collection'], parlor.settings)).toMatchObject({ code: 0 });
    await parlor.daemon.start();
    await untilReady(parlor.origin);
    expect((await player.call(listCustomCards, {})).items).toEqual([kept]);
    expect((await player.call(getCustomCard, { id: deleted!.id })).words).toBe('erased');
  });

  it('does not start half set up', async () => {
    await parlor.daemon.stop();
    const { code, stderr } = await runParlor(['start'], { ...parlor.settings, CARD_MODEL_NAME: '' });
    expect([code, stderr]).toEqual([1, expect.stringMatching(/^[^\n]*set CARD_MODEL_NAME too\.\n$/)]);
  });
});
