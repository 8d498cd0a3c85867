import { type Projection, put, remove } from '@parlor/event-store';
import type { Seeker, SeekerEvent } from '../lobby/seeker';
import { WaitingTicket } from './waiting-ticket.entity';

export const waitingTickets: Projection<Seeker, SeekerEvent> = {
  tables: [WaitingTicket],
  project({ id: playerId, before, state: { ticket } }) {
    if (ticket?.ticketId === before.ticket?.ticketId) return [];
    if (!ticket) return [remove(WaitingTicket, { playerId })];
    const { ticketId, mode, rating } = ticket;
    const queuedAt = new Date(ticket.queuedAt);
    return [
      put(WaitingTicket, { playerId, ticketId, mode, rating, queuedAt, calledAt: queuedAt, absences: 0 }),
    ];
  },
};
