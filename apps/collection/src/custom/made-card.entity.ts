import type { CardStats } from '@parlor/card-rules';
import type { Composer } from '@parlor/contracts';
import { Column, Entity, PrimaryColumn } from 'typeorm';

/** A custom card's numbers. They outlive the card, because past battles still show it. */
@Entity('custom_cards')
export class MadeCard {
  @PrimaryColumn('text') cardId!: string;
  /** Null once the card or the account is deleted. */
  @Column('uuid', { nullable: true }) ownerId!: string | null;
  @Column('jsonb') stats!: CardStats;
  @Column('text') composer!: Composer;
  @Column('timestamptz') createdAt!: Date;
}
