import { Injectable } from '@nestjs/common';
import { logFor, patchBetween, SEATS } from '@parlor/card-rules';
import type { CommitRef } from '@parlor/contracts';
import type { Command, Outcome } from '@parlor/event-store';
import { Pushes } from '@parlor/messaging';
import { BattleDatabases } from '../databases/battle-databases';
import { type Matches, spreadMatches } from '../databases/spread-matches';
import { type Match, type MatchEvent, viewOf } from './match';

export type Ruling = Outcome<Match | null, MatchEvent>;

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

  /** Whether a failover has lost the commit that a client last saw. `inLog` is a tag known to be there. */
  async wentBack({ id, seen }: { id: string; seen?: CommitRef }, inLog: number): Promise<true | undefined> {
    return !seen || seen.tag === inLog || (await this.matches.holds(id, seen)) ? undefined : true;
  }

  async rule(
    battleId: string,
    command: Command<Match | null, MatchEvent>,
    mover?: { playerId: string; commandId?: string },
  ): Promise<Ruling> {
    const outcome = await this.matches.execute(battleId, command);
    const { before, state, version, tag, parentTag, events, isNew } = outcome;
    if (mover && isNew) this.moves++;
    const ended = state?.battle.status === 'ended';
    if (isNew && state) {
      for (const seat of SEATS) {
        const { playerId, ai } = state.seats[seat];
        if (ai) continue;
        if (!before) {
          this.pushes.started(playerId, battleId, tag);
          continue;
        }
        const commandId = playerId === mover?.playerId ? mover.commandId : undefined;
        const patch = patchBetween(viewOf(before, seat, version - 1), viewOf(state, seat, version));
        this.pushes.patch(
          playerId,
          { battleId, version, tag, parentTag, ended, commandId },
          { patch, log: logFor(events, seat) },
        );
      }
    }
    if (ended) this.matches.forget(battleId);
    return outcome;
  }
}
