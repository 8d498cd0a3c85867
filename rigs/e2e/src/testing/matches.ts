import {
  acceptChallenge,
  getBattle,
  getQueue,
  issueChallenge,
  joinQueue,
  type QueueMode,
} from '@parlor/contracts';
import { eventually } from '@parlor/testbed';
import type { Player } from './players';

/** A battle between these two. Safe on a shared deployment, where the queue would pair them with strangers. */
export async function challengeBattle(one: Player, other: Player) {
  const { id } = await one.call(issueChallenge, { playerId: other.id });
  return (await other.call(acceptChallenge, { id })).battleId!;
}

export const matchedBattle = (player: Player) =>
  eventually(async () => {
    const ticket = await player.call(getQueue);
    if (ticket.status !== 'matched') throw new Error(`The ticket is ${ticket.status}.`);
    return ticket.battleId;
  });

/** Only on a deployment whose queue nobody else is using. */
export async function queuedBattle(one: Player, other: Player, mode: QueueMode = 'ranked') {
  await Promise.all([one, other].map((player) => player.call(joinQueue, { mode })));
  return matchedBattle(one);
}

export const surrender = async (player: Player, id: string) =>
  player.act(await player.call(getBattle, { id }), { type: 'surrender' });

export const playOut = (id: string, ...players: Player[]) =>
  Promise.all(players.map((player) => player.playToEnd(id)));
