import { READY_DECKS } from '@parlor/card-catalog';
import * as api from '@parlor/contracts';
import { layoutFromSketch } from '@parlor/puzzle-rules';
import { eventually, type Reachable } from '@parlor/testbed';
import { mint } from './codes';
import { writeInJournal } from './journal';
import { challengeBattle, playOut, queuedBattle, surrender } from './matches';
import { newMember, PASSWORD } from './members';
import { newGuest, type Player } from './players';
import { shortestSolution, worlds } from './puzzles';

export interface Sample {
  readonly member: { name: string; password: string };
  /** Each player's token, and what each path answered to it. */
  readonly players: { id: string; token: string; replies: Record<string, unknown> }[];
  readonly finishedBattles: string[];
  /** The first player's, against the AI and without a clock. */
  readonly openBattle: string;
  readonly unusedCode: string;
}

/** None of these depends on the day on which it is asked. */
const PATHS = [
  '/me',
  '/me/statistics',
  '/me/battles',
  '/me/battles/active',
  '/me/journal',
  '/me/puzzles',
  '/collection',
  '/custom-cards',
  '/decks',
  '/leaderboard',
];

export async function repliesTo(player: Player, paths: string[]) {
  const replies: Record<string, unknown> = {};
  for (const path of paths) replies[path] = (await player.request(`GET ${path}`)).body;
  return replies;
}

async function solvePuzzles(author: Player, solver: Player) {
  const first = worlds[0]!.levels[0]!;
  await solver.call(api.solvePuzzleLevel, { id: first.id, moves: shortestSolution(first) });
  const { date, level: daily } = await solver.call(api.getDailyPuzzle, {});
  await solver.call(api.solveDailyPuzzle, { date, moves: shortestSolution(daily) });
  const level = layoutFromSketch(2, ['r.b', '...', '..p']);
  const { id } = await author.call(api.publishLevel, { level, title: 'Corner', hints: ['Mix first'] });
  await solver.call(api.solveSharedLevel, { id, moves: shortestSolution(level) });
  return date;
}

/** Every result has reached each service that counts it. */
async function untilCounted(player: Player) {
  const { items } = await player.call(api.listFinishedBattles, {});
  await eventually(async () => {
    const decks = (await player.call(api.listDecks)).items;
    const inDecks = decks.reduce((sum, deck) => sum + deck.winCount + deck.lossCount + deck.drawCount, 0);
    const { battles } = await player.call(api.getMyStatistics);
    if (battles !== items.length || inDecks !== items.length) throw new Error('A result is not counted yet.');
    for (const { battleId } of items) await player.call(api.getBattleReward, { battleId });
  });
  return items.map(({ battleId }) => battleId);
}

/** Uses both games, and everything that a player keeps, through the API of a Parlor that nobody else is using. */
export async function playSample(parlor: Reachable): Promise<Sample> {
  const [guest, { player: member, name }] = [
    await newGuest(parlor, 'Zoë 灯'),
    await newMember(parlor, 'Marlow'),
  ];
  const leaver = await newGuest(parlor);
  await surrender(leaver, await challengeBattle(leaver, member));
  await leaver.call(api.deleteAccount, { confirm: true });

  const [used, unusedCode] = [(await mint(parlor))[0]!, (await mint(parlor))[0]!];
  await guest.call(api.redeemCode, { code: used });
  await guest.call(api.createDeck, { name: 'Evening "deck"', cardIds: [...READY_DECKS[0].cardIds] });
  await member.call(api.createCustomCard, { thought: 'The kettle knows before I do.', theme: 'hope' });
  await member.call(api.editProfile, { nickname: 'Old Marlow' });
  const date = await solvePuzzles(member, guest);

  await playOut(await queuedBattle(guest, member), guest, member);
  await guest.playToEnd((await guest.startBattle()).id);
  await writeInJournal(guest, 'Two lines,\n\ta back\\slash and a 🌱.');
  const openBattle = (await guest.startBattle({ clock: false })).id;
  const finishedBattles = [...new Set([...(await untilCounted(guest)), ...(await untilCounted(member))])];
  for (const player of [guest, member]) {
    if ((await player.call(api.getSatchel)).packs > 0) await player.call(api.openPack, {});
  }

  const paths = [...PATHS, `/puzzles/progress?today=${date}`];
  const players = [];
  for (const player of [guest, member])
    players.push({ id: player.id, token: player.token, replies: await repliesTo(player, paths) });
  return { member: { name, password: PASSWORD }, players, finishedBattles, openBattle, unusedCode };
}
