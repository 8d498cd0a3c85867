import type { Heard } from '@parlor/contracts';
import { Column, Entity, PrimaryColumn } from 'typeorm';

/** An event that this service's handler kept failing on, set aside so that the others flow. */
@Entity('parked_events')
export class ParkedEvent {
  @PrimaryColumn('uuid') id!: string;
  @Column('json') event!: Heard;
  @Column('text') error!: string;
  @Column('timestamptz') parkedAt!: Date;
}
