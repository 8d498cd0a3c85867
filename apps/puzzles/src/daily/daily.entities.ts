import { Column, Entity, PrimaryColumn } from 'typeorm';

@Entity('daily_results')
export class DailyResult {
  @PrimaryColumn('uuid') playerId!: string;
  @PrimaryColumn('text') date!: string;
  @Column('int') moves!: number;
  @Column('int') stars!: number;
}

/** How many players took this many moves on this date. */
@Entity('daily_tallies')
export class DailyTally {
  @PrimaryColumn('text') date!: string;
  @PrimaryColumn('int') moves!: number;
  @Column('int') players!: number;
}
