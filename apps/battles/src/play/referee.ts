import { Injectable } from '@nestjs/common';
import { logFor, type Seat, SEATS } from '@parlor/card-rules';
import type { BattleUpdate } from '@parlor/contracts';
import type { Command, Outcome } from '@parlor/event-store';
import { encode, type Encoded, Pushes } from '@parlor/messaging';
import { BattleDatabases } from '../databases/battle-databases';
import { type Matches, spreadMatches } from '../databases/spread-matches';
import { type Match, type MatchEvent, viewOf } from './match';

export interface Ruling extends Outcome<Match | null, MatchEvent> {
  /** Encoded once, for both the reply and the push. */
  updateFor(match: Match, seat: Seat): Encoded<BattleUpdate>;
}

/** Every change to a battle passes here: first the commit, and only then word to the players. */
@Injectable()
export class Referee {
  readonly matches: Matches;
  /** How many moves this replica has stored since it started. */
  moves = 0;

  constructor(
    databases: BattleDatabases,
    private readonly pushes: Pushes,
  ) {
    this.matches = spreadMatches(databases);
  }

  async rule(
    battleId: string,
    command: Command<Match | null, MatchEvent>,
    mover?: { playerId: string; commandId?: string },
  ): Promise<Ruling> {
    const outcome = await this.matches.execute(battleId, command);
    const { state, version, events } = outcome;
    const updates: Encoded<BattleUpdate>[] = [];
    const updateFor = (match: Match, seat: Seat): Encoded<BattleUpdate> =>
      (updates[seat] ??= encode({ view: viewOf(match, seat, version), log: logFor(events, seat) }));

    if (mover && outcome.isNew) this.moves++;
    const ended = state?.battle.status === 'ended';
    // Nobody can be watching a battle before it exists.
    if (outcome.isNew && outcome.before && state) {
      for (const seat of SEATS) {
        const { playerId, ai } = state.seats[seat];
        const commandId = playerId === mover?.playerId ? mover.commandId : undefined;
        if (!ai) this.pushes.view(playerId, { battleId, version, ended, commandId }, updateFor(state, seat));
      }
    }
    if (ended) this.matches.forget(battleId);
    return { ...outcome, updateFor };
  }
}
