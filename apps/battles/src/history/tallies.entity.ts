import { Column, Entity, PrimaryColumn } from 'typeorm';

/** All of a player's rating changes, added up. */
@Entity('rating_sums')
export class RatingSum {
  @PrimaryColumn('uuid') playerId!: string;
  @Column('int') change!: number;
}

@Entity('head_to_head')
export class HeadToHead {
  @PrimaryColumn('uuid') playerId!: string;
  @PrimaryColumn('uuid') opponentId!: string;
  @Column('int') wins!: number;
  @Column('int') losses!: number;
  @Column('int') draws!: number;
}
