import type { CardSource } from '@parlor/contracts';
import { Column, Entity, PrimaryColumn } from 'typeorm';

@Entity('owned_cards')
export class OwnedCard {
  @PrimaryColumn('uuid') playerId!: string;
  @PrimaryColumn('text') cardId!: string;
  @Column('int') copies!: number;
  @Column('int') playCount!: number;
  @Column('int') winCount!: number;
  @Column('text') source!: CardSource;
  @Column('int', { nullable: true }) favouriteRank!: number | null;
}
