import { randomUUID } from 'node:crypto';
import { CATALOG } from '@parlor/card-catalog';
import type { BattleView } from '@parlor/card-rules';
import { getBattleLog } from '@parlor/contracts';
import { connect } from 'nats';
import { actionFrame, withBots } from '../testing/bot';
import { writeInJournal } from '../testing/journal';
import { inBothModes } from '../testing/modes';
import { newGuest } from '../testing/players';
import { everyRow } from '../testing/sql';

const cardsNamedIn = (reply: unknown) =>
  JSON.stringify(reply)
    .split('"')
    .filter((word) => CATALOG.card(word));

/** What a seat may know, from the order revealed at the end: the cards that it has drawn, and those laid face up. */
function knownBy(view: BattleView, { shuffle }: BattleView, log: { version: number; entries: any[] }[]) {
  const entries = log.filter(({ version }) => version <= view.version).flatMap(({ entries }) => entries);
  const overflowed = entries.flatMap(({ draws = [] }) => draws.filter(({ overflow }: any) => overflow));
  const faceUp = [...entries, ...overflowed].flatMap(({ card }) => card?.cardId ?? []);
  const deck = shuffle.decks![view.seat];
  return [...deck.slice(0, deck.length - view.you.deckCount), ...faceUp];
}

inBothModes('a secret', (parlor, mode) => {
  const { signIn } = withBots();

  it('card or seed is in no view, log, push or refusal before the end', async () => {
    const player = await newGuest(parlor);
    let view = await player.startBattle({ clock: false });
    const { id } = view;
    const bot = await signIn(player);
    await bot.ask({ type: 'watch', battleId: id });
    const told: [BattleView, unknown][] = [];
    for (; view.status === 'active'; view = await player.myTurn(id)) {
      const illegal = { expectedVersion: view.version, action: { type: 'playCard', instanceId: 'none' } };
      const replies = await Promise.all([
        ...['', '/log', '/about'].map((rest) => player.request(`GET /battles/${id}${rest}`)),
        player.request(`POST /battles/${id}/actions`, illegal),
        player.request(`POST /battles/${id}/actions`, { ...illegal, expectedVersion: 0 }),
      ]);
      told.push([view, replies.map(({ body }) => body)]);
      const action = view.legalActions.find(({ type }) => type === 'playCard') ?? { type: 'endTurn' };
      await bot.ask(actionFrame(view, action));
    }
    for (const frame of bot.frames) if (frame.view?.status === 'active') told.push([frame.view, frame]);

    const { items } = await player.call(getBattleLog, { id });
    for (const [at, reply] of told) {
      const known = knownBy(at, view, items);
      expect(cardsNamedIn(reply).filter((cardId) => !known.includes(cardId))).toEqual([]);
      expect(JSON.stringify(reply)).not.toContain(view.shuffle.seed);
    }
    // The check can fail: the last view does name cards that nobody had seen.
    expect(cardsNamedIn(view).some((cardId) => !knownBy(told[0]![0], view, items).includes(cardId))).toBe(
      true,
    );
  });

  it("answer is in its writer's journal, and in nothing else that they are sent", async () => {
    const [player, answer] = [await newGuest(parlor), `${randomUUID()} '); -- <b>\n🃏`];
    await writeInJournal(player, answer);
    const [{ battleId, answer: kept }] = (await player.request('GET /me/journal')).body.items;
    expect(kept).toBe(answer);
    for (const path of [`/battles/${battleId}`, `/battles/${battleId}/log`, '/me/battles'])
      expect(JSON.stringify((await player.request(`GET ${path}`)).body)).not.toContain(answer.slice(0, 36));
    expect((await (await newGuest(parlor)).request('GET /me/journal')).body.items).toEqual([]);
  });

  if (mode !== 'cluster') return;

  it('answer or nickname is in no event log, and with the seed in no published event', async () => {
    const nats = await connect({ servers: parlor.settings.NATS_URL });
    const published: string[] = [];
    nats.subscribe('parlor.event.>', { callback: (_, message) => void published.push(message.string()) });
    await nats.flush();
    const [nickname, answer] = [`N${randomUUID().slice(-12)}`, randomUUID()];
    const player = await newGuest(parlor, nickname);
    await writeInJournal(player, answer);
    const [{ battleId }] = (await player.request('GET /me/journal')).body.items;
    const { seed } = (await player.request(`GET /battles/${battleId}`)).body.shuffle;
    const tables = Object.entries(await everyRow(parlor.settings));
    await nats.drain();

    const holding = (secret: string) =>
      tables.filter(([, rows]) => rows.some((row) => row.includes(secret))).map(([name]) => name);
    expect(holding(answer)).toEqual(['battles.journal']);
    expect(holding(seed)).toEqual(['battles.events']);
    expect(holding(nickname)).not.toEqual([]);
    for (const name of holding(nickname))
      expect(name).toMatch(/^accounts\.(?!events|snapshots|outbox|parked)/);
    expect(published.join()).toContain(battleId);
    for (const secret of [nickname, answer, seed]) expect(published.join()).not.toContain(secret);
  });
});
