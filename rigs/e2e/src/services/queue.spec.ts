import { randomUUID } from 'node:crypto';
import { WAYS_TO_WIN } from '@parlor/card-rules';
import {
  becomeBot,
  getBattle,
  getLeaderboard,
  getMe,
  getMyRank,
  getPlayer,
  getQueue,
  joinQueue,
  leaveQueue,
  listFinishedBattles,
  listLiveBattles,
  listPlayerBattles,
  type QueueMode,
  revokeApiToken,
} from '@parlor/contracts';
import { RATING } from '@parlor/rating-rules';
import { eventually } from '@parlor/testbed';
import { withBots } from '../testing/bot';
import { withExampleBot } from '../testing/example-bot';
import { inOneProcess } from '../testing/in-process';
import { matchedBattle, playOut, surrender } from '../testing/matches';
import { newMember, PASSWORD } from '../testing/members';
import { newGuest, type Player, request } from '../testing/players';

const IDLE_SECONDS = 6;
const TURN_SECONDS = 600;
const SETTINGS = { TICKET_IDLE_SECONDS: String(IDLE_SECONDS), TURN_SECONDS: String(TURN_SECONDS) };

inOneProcess('the queue', SETTINGS, (parlor) => {
  const bots = withBots();
  const startExampleBot = withExampleBot();
  const twoGuests = () => Promise.all([newGuest(parlor), newGuest(parlor)]);
  const ratingBecomes = (player: Player, rating: number) =>
    eventually(async () => expect((await player.call(getMe)).rating).toBe(rating));

  const pairTickets = () => Promise.all([parlor.tick('ranked queue'), parlor.tick('casual queue')]);

  async function queuedBattle(one: Player, other: Player, mode: QueueMode = 'ranked') {
    await Promise.all([one, other].map((player) => player.call(joinQueue, { mode })));
    await pairTickets();
    return matchedBattle(one);
  }

  it('pairs two strangers, tells their sockets, and rates the battle by the stated numbers', async () => {
    const players = await twoGuests();
    const sockets = await Promise.all(players.map(bots.signIn));
    expect((await players[0].request('GET /queue')).body).toEqual({ status: 'idle' });
    const ticket = await players[0].request('POST /queue', { mode: 'ranked' });
    expect(ticket.body).toMatchObject({ status: 'waiting', rating: 1000, range: { min: 800, max: 1200 } });
    await players[1].request('POST /queue', { mode: 'ranked' });
    await pairTickets();
    const [{ battleId }, other] = await Promise.all(
      sockets.map((bot) => bot.next(({ type }) => type === 'matched')),
    );
    expect(other).toEqual({ type: 'matched', battleId });
    expect((await players[1].request('GET /queue')).body).toMatchObject({ status: 'matched', battleId });
    expect((await players[0].call(listLiveBattles)).items).toMatchObject([{ battleId, mode: 'ranked' }]);

    const views = await playOut(battleId, ...players);
    for (const [index, { result, seat }] of views.entries()) {
      const win = WAYS_TO_WIN.includes(result!.by as any) ? 35 : 25;
      const ratingChange = result!.winner === null ? 0 : result!.winner === seat ? win : -15;
      expect((await players[index]!.call(listFinishedBattles)).items).toMatchObject([
        { battleId, ratingChange },
      ]);
      expect(await players[index]!.call(getQueue)).toEqual({ status: 'idle' });
      await ratingBecomes(players[index]!, 1000 + ratingChange);
    }
    expect((await players[0].call(listLiveBattles)).items).toEqual([]);
    expect((await players[1].call(listPlayerBattles, { id: players[0].id })).items).toMatchObject([
      { battleId },
    ]);
  });

  it('gives one ticket to two tabs, and keeps ranked and casual apart', async () => {
    const [ann, bo] = await twoGuests();
    const tabs = await Promise.all([1, 2, 3].map(() => ann.request('POST /queue', { mode: 'ranked' })));
    expect(new Set(tabs.map(({ body }) => body.ticketId)).size).toBe(1);
    await bots.signIn(ann);
    // By the time two others have been paired, the matcher has passed over her ticket.
    const id = await queuedBattle(bo, await newGuest(parlor), 'casual');
    expect(await ann.call(getQueue)).toMatchObject({ status: 'waiting', ticketId: tabs[0]!.body.ticketId });
    expect(await ann.call(leaveQueue)).toEqual({ status: 'idle' });

    for (const route of ['POST /queue', 'DELETE /queue']) {
      expect((await bo.request(route, { mode: 'ranked' })).body).toMatchObject({
        status: 'matched',
        battleId: id,
      });
    }
    await surrender(bo, id);
    expect((await bo.call(listFinishedBattles)).items).toMatchObject([{ rated: false, ratingChange: 0 }]);
  });

  it('lets a player leave with the commandId that they joined with', async () => {
    const [player, commandId] = [await newGuest(parlor), randomUUID()];
    expect((await player.call(joinQueue, { mode: 'casual', commandId })).status).toBe('waiting');
    expect(await player.call(leaveQueue, { commandId })).toEqual({ status: 'idle' });
  });

  it('rates the same two players only a few times a day', async () => {
    const [ann, bo] = await twoGuests();
    for (let played = 0; played <= RATING.sameOpponentADay; played++)
      await surrender(bo, await queuedBattle(ann, bo));
    const { items } = await ann.call(listFinishedBattles);
    expect(items.map(({ ratingChange }) => ratingChange)).toEqual([0, 25, 25, 25]);
    await ratingBecomes(ann, 1075);
    await ratingBecomes(bo, 955);
  });

  it('moves the leaderboard, and takes off it whoever leaves', async () => {
    const [ann, bo] = await Promise.all([newGuest(parlor, 'Ann'), newGuest(parlor)]);
    await surrender(bo, await queuedBattle(ann, bo, 'casual'));
    await eventually(async () => expect((await bo.call(getPlayer, { id: ann.id })).statistics.wins).toBe(1));
    expect(await ann.call(getMyRank)).toMatchObject({ rank: null, items: [] });

    await surrender(bo, await queuedBattle(ann, bo));
    await Promise.all([ratingBecomes(ann, 1025), ratingBecomes(bo, 985)]);
    const { body: board } = await request(parlor.origin, 'GET /leaderboard');
    const row = board.items.find(({ id }: any) => id === ann.id);
    expect(row).toMatchObject({ nickname: 'Ann', rating: 1025 });
    expect(await ann.call(getMyRank)).toMatchObject({ rank: row.rank, items: expect.arrayContaining([row]) });
    expect(await bo.call(getPlayer, { id: ann.id })).toMatchObject(row);
    const first = await ann.call(getLeaderboard, { limit: 1 });
    const rest = await ann.call(getLeaderboard, { cursor: first.nextCursor });
    expect([...first.items, ...rest.items]).toEqual(board.items);

    await ann.request('POST /me/deletion', { confirm: true });
    const after = await bo.call(getLeaderboard);
    expect([after.players, after.items.length]).toEqual([board.players - 1, board.players - 1]);
  });

  it('takes back the ranked ticket of a player who becomes a bot', async () => {
    const { player } = await newMember(parlor);
    await player.call(joinQueue, { mode: 'ranked' });
    await player.call(becomeBot, { password: PASSWORD, confirm: true });
    expect(await player.call(getQueue)).toEqual({ status: 'idle' });
  });

  it('lets the example bot into the casual queue', async () => {
    const { owner, tokenId, daemon } = await startExampleBot(parlor, { PARLOR_QUEUE: 'casual' });
    const human = await newGuest(parlor);
    await human.call(joinQueue, { mode: 'casual' });
    await eventually(async () => expect((await owner.call(getQueue)).status).toBe('waiting'));
    await pairTickets();
    const id = await matchedBattle(human);
    expect(await matchedBattle(owner)).toBe(id);
    // Or it would queue again, and meet the players of the next test.
    await owner.call(revokeApiToken, { id: tokenId });
    await eventually(() => expect(daemon.exitCode).toBe(1));
    await surrender(human, id);
  });

  it('expires the ticket of a player who has gone, but not of one whose socket is open', async () => {
    const [stays, goes] = await twoGuests();
    await bots.signIn(stays);
    await stays.call(joinQueue, { mode: 'ranked' });
    await goes.call(joinQueue, { mode: 'casual' });
    // Reading a ticket would keep it alive, so this waits for twice the limit without looking.
    for (let second = 0; second < 2 * IDLE_SECONDS; second++) {
      parlor.clock.advance(1000);
      await parlor.tick('roll call');
    }
    expect(await goes.call(getQueue)).toEqual({ status: 'idle' });
    expect(await stays.call(getQueue)).toMatchObject({ status: 'waiting' });
    await stays.call(leaveQueue);
  });

  it('aborts a battle in which a seat never acts, and no rating changes', async () => {
    const players = await twoGuests();
    const id = await queuedBattle(...players);
    const views = await Promise.all(players.map((player) => player.call(getBattle, { id })));
    const first = views.findIndex(({ seat }) => seat === 0);
    await players[first]!.act(views[first]!, { type: 'endTurn' });
    parlor.clock.advance(1000 * TURN_SECONDS);
    await parlor.tick('clocks');
    expect((await players[first]!.myTurn(id)).result).toEqual({ winner: null, by: 'aborted' });
    for (const player of players) {
      expect((await player.call(listFinishedBattles)).items).toMatchObject([
        { won: false, victoryType: 'aborted', ratingChange: 0 },
      ]);
      expect(await player.call(getQueue)).toEqual({ status: 'idle' });
    }
  });
});
