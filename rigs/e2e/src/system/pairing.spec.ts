import { randomUUID } from 'node:crypto';
import {
  addressedTo,
  banPlayer,
  battleEnded,
  type Endpoint,
  getBattle,
  getQueue,
  type InputOf,
  listRecentEvents,
  pairPlayers,
  type seatPlayers,
} from '@parlor/contracts';
import { NatsBus, Rpc } from '@parlor/messaging';
import { createLog } from '@parlor/service-kit';
import { eventually } from '@parlor/testbed';
import { asScript, reason } from '../testing/admins';
import { challengeBattle, surrender } from '../testing/matches';
import { describeIn, sharedDeployment } from '../testing/modes';
import { newGuest, type Player } from '../testing/players';
import { rowsOf } from '../testing/sql';

// A test can reach the bus and the database only in a cluster.
describeIn('cluster')('a pairing', () => {
  const parlor = sharedDeployment('cluster');
  let bus: NatsBus;
  let rpc: Rpc;
  beforeAll(async () => {
    bus = await NatsBus.connect(parlor.settings.NATS_URL!, createLog('silent'));
    rpc = new Rpc(bus);
  });
  afterAll(() => {
    rpc.close();
    return bus.close();
  });

  const call = <E extends Endpoint>(endpoint: E, input: InputOf<E>) =>
    rpc.call(endpoint, { playerId: null, input } as never);
  const twoGuests = () => Promise.all([newGuest(parlor), newGuest(parlor)]);
  const origin = { kind: 'cup', id: randomUUID() };
  const pair = (one: Player, other: Player, commandId = randomUUID()) =>
    call(pairPlayers, {
      commandId,
      origin,
      mode: 'challenge',
      players: [{ playerId: one.id }, { playerId: other.id }],
      seatsGiven: true,
    });
  const lastEventOf = async ({ id }: Player) => {
    const query = 'SELECT events FROM matchmaking.events WHERE stream = $1 ORDER BY version DESC LIMIT 1';
    return (await rowsOf(parlor.settings, query, `seeker:${id}`))[0].events.at(-1);
  };

  it('of two given players is made once, and its result names its origin', async () => {
    const [[ann, bo], commandId, since] = [await twoGuests(), randomUUID(), 1000 * Date.now()];
    const [first, ...repeats] = await Promise.all([1, 2, 3].map(() => pair(ann, bo, commandId)));
    expect(repeats).toEqual([first, first]);
    const { battleId } = first!;
    expect(await ann.call(getBattle, { id: battleId })).toMatchObject({ status: 'active', seat: 0 });
    expect(await bo.call(getQueue)).toMatchObject({ status: 'matched', battleId });

    await surrender(bo, battleId);
    expect(await pair(ann, bo, commandId)).toEqual(first);
    expect(await ann.call(getQueue)).toEqual({ status: 'idle' });
    const results: any[] = [];
    for (let cursor: string | null = ''; cursor !== null;) {
      const page: any = await call(addressedTo('battles', listRecentEvents), {
        type: battleEnded.type,
        since,
        cursor,
      });
      results.push(...page.events.map(({ data }: any) => data));
      cursor = page.cursor;
    }
    expect(results).toContainEqual(expect.objectContaining({ battleId, origin }));
  });

  it('is refused while a player is in a battle, and made the moment that it ends', async () => {
    const [[ann, bo], cy] = [await twoGuests(), await newGuest(parlor)];
    const id = await challengeBattle(ann, bo);
    await expect(pair(cy, ann)).rejects.toMatchObject({
      code: 'player_unavailable',
      extra: { playerId: ann.id, reason: 'already_in_battle' },
    });
    await surrender(bo, id);
    expect((await pair(cy, ann)).battleId).not.toBe(id);
  });

  it('is refused for a player who is banned, or unknown', async () => {
    const [ann, bo] = await twoGuests();
    await asScript(parlor).call(banPlayer, { id: ann.id, reason });
    await expect(pair(bo, ann)).rejects.toMatchObject({ extra: { playerId: ann.id, reason: 'banned' } });
    await expect(pair(bo, { id: randomUUID() } as Player)).rejects.toMatchObject({
      code: 'player_unavailable',
    });
  });

  it('ends with its battle, though neither player asks', async () => {
    const players = await twoGuests();
    await surrender(players[0], await challengeBattle(...players));
    for (const player of players)
      await eventually(async () => expect(await lastEventOf(player)).toEqual({ type: 'Freed' }));
  });

  it('from before origins ends when its player next asks', async () => {
    const [ann, bo] = await twoGuests();
    const entrant = ({ id }: Player) => ({
      playerId: id,
      ai: null,
      deckId: null,
      cardIds: Array<string>(20).fill('hay'),
      customCards: [],
    });
    const pairing: InputOf<typeof seatPlayers> = {
      id: randomUUID(),
      mode: 'challenge',
      entrants: [entrant(ann), entrant(bo)],
      clock: true,
    };
    await rowsOf(
      parlor.settings,
      `INSERT INTO matchmaking.events (stream, version, tag, schema_version, at, events) VALUES ($1, 1, 1, 1, now(), $2)`,
      `seeker:${ann.id}`,
      JSON.stringify([{ type: 'Paired', pairing, waitedMs: [] }]),
    );
    // Nobody has started its battle, so this request does.
    expect(await ann.call(getQueue)).toMatchObject({ status: 'matched', battleId: pairing.id });
    await surrender(bo, pairing.id);
    expect(await ann.call(getQueue)).toEqual({ status: 'idle' });
  });
});
