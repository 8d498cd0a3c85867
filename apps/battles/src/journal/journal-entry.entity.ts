import { Column, Entity, PrimaryColumn } from 'typeorm';

/** Personal writing: it is in no log, and a rebuild leaves it alone. */
@Entity('journal')
export class JournalEntry {
  @PrimaryColumn('uuid') id!: string;
  @Column('uuid') playerId!: string;
  @Column('uuid') battleId!: string;
  @Column('text') cardId!: string;
  @Column('text') answer!: string;
  @Column('timestamptz') writtenAt!: Date;
}
