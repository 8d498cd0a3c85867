import { Injectable } from '@nestjs/common';
import { ping } from '@parlor/contracts';
import { Pushes, Rpc } from '@parlor/messaging';
import { Clock, Jobs } from '@parlor/service-kit';
import { DataSource } from 'typeorm';
import { Lobby } from '../lobby/lobby';
import { ticketIdleSeconds } from './ticket-idle-seconds';
import { decideExpiry } from './tickets';
import { WaitingTicket } from './waiting-ticket.entity';

const TICK_MS = 1000;
const ABSENCES_TO_EXPIRE = 4;
const CALLED_AT_ONCE = 500;

type Called = Pick<WaitingTicket, 'playerId' | 'ticketId' | 'absences'>;

/** Expires the tickets of players who have gone. It counts missed calls, not time, so our outages cost nobody. */
@Injectable()
export class RollCall {
  private readonly betweenCallsMs = (1000 * ticketIdleSeconds()) / ABSENCES_TO_EXPIRE;

  constructor(
    private readonly dataSource: DataSource,
    private readonly lobby: Lobby,
    private readonly pushes: Pushes,
    private readonly rpc: Rpc,
    jobs: Jobs,
    private readonly clock: Clock,
  ) {
    jobs.every(TICK_MS, 'roll call', () => this.callAll());
  }

  async markPresent(playerId: string): Promise<void> {
    await this.dataSource.manager.update(
      WaitingTicket,
      { playerId },
      { absences: 0, calledAt: this.clock.date() },
    );
  }

  private async callAll(): Promise<void> {
    for (let called = CALLED_AT_ONCE; called === CALLED_AT_ONCE;) {
      // With no gateway up, nobody could answer.
      await this.rpc.call(ping, { playerId: null, input: {} });
      const [due] = await this.dataSource.query<[Called[]]>(
        `UPDATE matchmaking.waiting_tickets SET called_at = $1, absences = absences + 1 WHERE player_id IN (
           SELECT player_id FROM matchmaking.waiting_tickets WHERE called_at <= $2
           ORDER BY called_at LIMIT ${CALLED_AT_ONCE} FOR UPDATE SKIP LOCKED
         ) RETURNING player_id AS "playerId", ticket_id AS "ticketId", absences`,
        [this.clock.date(), new Date(this.clock.now() - this.betweenCallsMs)],
      );
      await Promise.all(due.map((ticket) => this.call(ticket)));
      called = due.length;
    }
  }

  private async call({ playerId, ticketId, absences }: Called): Promise<void> {
    if (await this.pushes.isConnected(playerId)) return this.markPresent(playerId);
    if (absences < ABSENCES_TO_EXPIRE) return;
    await this.lobby.players.execute(playerId, { decide: (player) => decideExpiry(player, ticketId) });
    this.pushes.news(playerId, 'queue');
  }
}
