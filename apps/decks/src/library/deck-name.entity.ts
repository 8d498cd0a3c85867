import { Column, Entity, PrimaryColumn } from 'typeorm';

/** Personal writing: it is in no log, and a rebuild leaves it alone. */
@Entity('deck_names')
export class DeckName {
  @PrimaryColumn('uuid') playerId!: string;
  @PrimaryColumn('uuid') deckId!: string;
  @Column('text') name!: string;
}
