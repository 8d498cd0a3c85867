import { Column, Entity, PrimaryColumn } from 'typeorm';

/** Personal text: it is in no log, and is erased with the card or the account. */
@Entity('custom_card_words')
export class CardWords {
  @PrimaryColumn('text') cardId!: string;
  @Column('uuid') playerId!: string;
  @Column('text') thought!: string;
  @Column('text') title!: string;
  @Column('text') excerpt!: string;
  @Column('text') fullText!: string;
}

export type Words = Pick<CardWords, 'title' | 'excerpt' | 'fullText'>;
