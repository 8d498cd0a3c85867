import type { Theme } from '@parlor/card-rules';
import { Column, Entity, PrimaryColumn } from 'typeorm';

@Entity('saved_decks')
export class SavedDeck {
  @PrimaryColumn('uuid') playerId!: string;
  @PrimaryColumn('uuid') id!: string;
  @Column('int') position!: number;
  @Column('text') name!: string;
  @Column('json') cardIds!: string[];
  @Column('json') primaryThemes!: Theme[];
  @Column('boolean') active!: boolean;
  @Column('int') winCount!: number;
  @Column('int') lossCount!: number;
}
