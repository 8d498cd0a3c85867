import type { AiLevel } from '@parlor/card-ai';
import { rulesFor } from '@parlor/card-catalog';
import {
  type Action,
  type Battle,
  type BattleCommand,
  type BattleEvent,
  type BattleView,
  type BySeat,
  decide,
  evolve,
  type Rules,
  type Seat,
  SEATS,
  viewFor,
} from '@parlor/card-rules';
import { type BattleMode, Problem } from '@parlor/contracts';

export interface Seated {
  readonly playerId: string;
  readonly ai: AiLevel | null;
  readonly deckId: string | null;
}

interface Table {
  readonly mode: BattleMode;
  readonly seats: BySeat<Seated>;
}

/** A battle, and who sits where. The rules know only seats. */
export interface Match extends Table {
  readonly battle: Battle;
  readonly startedAt: number;
}

type Started = Extract<BattleEvent, { type: 'BattleStarted' }>;
export type MatchEvent = Exclude<BattleEvent, Started> | (Started & Table);

export function evolveMatch(match: Match | null, event: MatchEvent): Match {
  if (event.type === 'BattleStarted') {
    return { mode: event.mode, seats: event.seats, startedAt: event.at, battle: evolve(null, event) };
  }
  if (!match) throw new Error(`A battle cannot begin with ${event.type}.`);
  return { ...match, battle: evolve(match.battle, event) };
}

/** The events of a command, or a 422. */
export function decideBattle(battle: Battle | null, command: BattleCommand, rules: Rules): BattleEvent[] {
  const decision = decide(battle, command, rules);
  if (!decision.ok) throw new Problem(422, decision.code, decision.detail);
  return decision.events;
}

export const decideInMatch = (
  { battle }: Match,
  command: Exclude<BattleCommand, { type: 'start' }>,
): MatchEvent[] => decideBattle(battle, command, rulesFor(battle)) as MatchEvent[];

/** A stranger gets the same answer as for a battle that does not exist. */
export const battleNotFound = (): Problem =>
  new Problem(404, 'battle_not_found', 'You have no battle with that id.');

export function seatOf(match: Match | null, playerId: string): [Match, Seat] {
  const seat = SEATS.find((candidate) => match?.seats[candidate].playerId === playerId);
  if (!match || seat === undefined) throw battleNotFound();
  return [match, seat];
}

export interface Move {
  readonly playerId: string;
  readonly expectedVersion: number;
  readonly action: Action;
  readonly now: number;
}

export function decideMove(state: Match | null, version: number, move: Move): MatchEvent[] {
  const [match, seat] = seatOf(state, move.playerId);
  if (move.expectedVersion !== version) {
    const detail = `The battle is at version ${version}, not ${move.expectedVersion}. Read it again.`;
    throw new Problem(409, 'stale_version', detail, { version });
  }
  return decideInMatch(match, { type: 'act', seat, action: move.action, now: move.now });
}

export const viewOf = ({ battle }: Match, seat: Seat, version: number): BattleView =>
  viewFor(battle, seat, rulesFor(battle), version);
