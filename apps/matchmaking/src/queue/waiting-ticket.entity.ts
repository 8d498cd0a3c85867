import type { QueueMode } from '@parlor/contracts';
import { Column, Entity, PrimaryColumn } from 'typeorm';

@Entity('waiting_tickets')
export class WaitingTicket {
  @PrimaryColumn('uuid') playerId!: string;
  @Column('uuid') ticketId!: string;
  @Column('text') mode!: QueueMode;
  @Column('int') rating!: number;
  @Column('timestamptz') queuedAt!: Date;
  /** These two are the roll call's notes, not facts of the log: a rebuild starts them afresh. */
  @Column('timestamptz') calledAt!: Date;
  @Column('int') absences!: number;
}
