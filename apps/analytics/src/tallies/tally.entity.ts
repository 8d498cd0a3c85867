import { Column, Entity, PrimaryColumn } from 'typeorm';

/** Every roll-up is in this one table, so a batch of events is one sorted upsert, which cannot deadlock. */
@Entity('tallies')
export class Tally {
  @PrimaryColumn('text') sheet!: string;
  @PrimaryColumn('text') day!: string;
  @PrimaryColumn('text') slice!: string;
  @Column('int', { array: true }) counts!: number[];
}
