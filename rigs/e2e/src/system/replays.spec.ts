import { randomUUID } from 'node:crypto';
import { checkReplay, positionsOf, replayFormat } from '@parlor/card-replay';
import { createCustomCard, getBattle, getPublicBattle } from '@parlor/contracts';
import { eventually } from '@parlor/testbed';
import { WebSocket } from 'ws';
import { writeInJournal } from '../testing/journal';
import { challengeBattle, playOut, surrender } from '../testing/matches';
import { inBothModes } from '../testing/modes';
import { newGuest, type Player, request } from '../testing/players';

inBothModes('replays', (parlor) => {
  const asVisitor = (path: string) => request(parlor.origin, `GET ${path}`);
  const replayOf = (id: string) => asVisitor(`/battles/${id}/replay`);
  const annAndBo = () => Promise.all([newGuest(parlor, 'Ann'), newGuest(parlor, 'Bo')]);

  it('give nothing away until the battle ends, and then let anyone check it', async () => {
    const [ann, bo] = await annAndBo();
    const id = await challengeBattle(ann, bo);
    const opening = await ann.call(getBattle, { id });
    const unknown = await replayOf(randomUUID());
    const refusal = ({ status, body }: typeof unknown) => [status, { ...body, instance: undefined }];
    expect(unknown.status).toBe(404);
    for (const early of [await replayOf(id), await ann.request(`GET /battles/${id}/replay`)])
      expect(refusal(early)).toEqual(refusal(unknown));

    const [ending] = await playOut(id, ann, bo);
    const { body } = await replayOf(id);
    const replay = replayFormat.parse(body);
    const { seedHash } = opening.shuffle;
    expect(replay).toEqual(body);
    expect(replay.names).toEqual(opening.seat === 0 ? ['Ann', 'Bo'] : ['Bo', 'Ann']);
    expect(checkReplay(replay, seedHash)).toEqual({ valid: true, result: ending!.result, seedHash });
    expect(positionsOf(replay)[0]!.battle.players[opening.seat].hand).toEqual(opening.you.hand);

    const play = replay.moves.findIndex(({ events }) => events[0]!.type === 'CardPlayed');
    const caughtAt = (tamper: (moves: any) => unknown) => {
      const forged = JSON.parse(JSON.stringify(replay));
      tamper(forged.moves);
      return (checkReplay(forged) as { move?: number }).move;
    };
    expect(caughtAt((moves) => (moves[0].events[0].seed = '0'.repeat(64)))).toBe(0);
    expect(caughtAt((moves) => (moves[play].events[0].card.cardId = 'another-card'))).toBe(play);
    expect(caughtAt((moves) => moves[play].events[0].score.power++)).toBe(play);
    expect(caughtAt((moves) => (moves.at(-1).events.at(-1).result.by = 'timeout'))).toBe(
      replay.moves.length - 1,
    );
  });

  it('hold no answer, and no id but the battle’s', async () => {
    const player = await newGuest(parlor, 'Ann');
    await writeInJournal(player, 'My grandmother’s marmalade');
    const [{ battleId, answer }] = (await player.request('GET /me/journal')).body.items;
    expect(answer).toContain('marmalade');
    const { body } = await replayOf(battleId);
    const text = JSON.stringify(body);
    expect(text).toContain('ReflectionAnswered');
    expect(text).not.toMatch(/marmalade|deckId|playerId/);
    expect(text.match(/[0-9a-f-]{8}-[0-9a-f-]{27}/g)).toEqual([battleId]);
    expect(body.names).toEqual(expect.arrayContaining(['Ann', expect.stringContaining('Novice AI')]));
    expect(checkReplay(body).valid).toBe(true);
  });

  /** Passes turns until the author can play the card, unless the battle ends first. */
  async function play(cardId: string, id: string, author: Player, other: Player) {
    for (let view; (view = await author.call(getBattle, { id })).status === 'active';) {
      const held = view.you.hand.find((card) => card.cardId === cardId);
      const action = view.legalActions.find(
        (legal) => legal.type === 'playCard' && legal.instanceId === held?.instanceId,
      );
      if (action) return author.act(view, action);
      // A full hand would lose the card as it is drawn.
      const spare = view.legalActions.find(
        (legal) => legal.type === 'discardCard' && legal.instanceId !== held?.instanceId,
      );
      await (view.currentSeat === view.seat ? author : other).act(
        view,
        (!held && spare) || { type: 'endTurn' },
      );
    }
    throw new Error('The battle ended before the card was drawn.');
  }

  it('and spectators get the words of a custom card only once it is played', async () => {
    const [ann, bo] = await annAndBo();
    const make = () =>
      ann.call(createCustomCard, { thought: 'We kept every button in a tin.', theme: 'time' });
    const [played, unplayed] = [await make(), await make()];
    const [{ cardIds }] = (await ann.request('GET /decks')).body.items;
    const { body: deck } = await ann.request('POST /decks', {
      name: 'Mine',
      cardIds: [...cardIds.slice(0, 18), played.id, unplayed.id],
    });
    await ann.request(`PUT /decks/${deck.id}/active`);
    const id = await challengeBattle(ann, bo);
    const wordsOf = async (card: { id: string }, battleId = id) =>
      (await asVisitor(`/custom-cards/${card.id}/public?battleId=${battleId}`)).body.words;

    expect(await wordsOf(played)).toBe('private');
    await play(played.id, id, ann, bo);
    expect(await wordsOf(played)).toBe('shown');
    await surrender(bo, id);
    const words = [await wordsOf(played), await wordsOf(unplayed), await wordsOf(played, randomUUID())];
    expect(words).toEqual(['shown', 'private', 'private']);
    const { body } = await replayOf(id);
    expect(JSON.stringify(body)).not.toMatch(/button in a tin/i);
    expect(JSON.stringify(body)).not.toContain(deck.id);
    expect(checkReplay(body).valid).toBe(true);
  });
});

inBothModes('a crowd of spectators', (parlor) => {
  const sockets: WebSocket[] = [];
  afterEach(() => sockets.splice(0).forEach((socket) => socket.terminate()));

  /** Keeps only its last frame, unparsed. Resolves at its first view. */
  function spectate({ token }: Player, battleId: string) {
    const socket = new WebSocket(`${parlor.origin.replace('http', 'ws')}/api/v1/ws`, {
      skipUTF8Validation: true,
    });
    const spectator = { socket, last: Buffer.alloc(0) as Buffer };
    sockets.push(socket);
    socket.once('open', () => {
      socket.send(JSON.stringify({ type: 'auth', token }));
      socket.send(JSON.stringify({ type: 'spectate', battleId }));
    });
    return new Promise<typeof spectator>((resolve, reject) => {
      socket.on('error', reject).on('message', (frame: Buffer) => {
        if (frame.includes('{"type":"error"')) reject(new Error(String(frame)));
        if (!frame.includes('{"type":"publicView"')) return;
        spectator.last = frame;
        resolve(spectator);
      });
    });
  }

  it('all 1,000 get the last view, while one more never reads', async () => {
    const [ann, bo, ...fans] = await Promise.all(Array.from({ length: 6 }, () => newGuest(parlor)));
    const id = await challengeBattle(ann!, bo!);
    const deaf = await spectate(fans[0]!, id);
    deaf.socket.pause();
    const crowd: (typeof deaf)[] = [];
    while (crowd.length < 1000)
      crowd.push(...(await Promise.all(Array.from({ length: 100 }, (_, n) => spectate(fans[n % 4]!, id)))));

    await playOut(id, ann!, bo!);
    const { view } = await ann!.call(getPublicBattle, { id });
    expect(view.status).toBe('ended');
    await eventually(() => {
      const frames = new Set(crowd.map(({ last }) => String(last)));
      expect([...frames].map((frame) => JSON.parse(frame).view)).toEqual([view]);
    });
    expect(JSON.parse(String(deaf.last)).view.version).toBe(1);
  });
});
