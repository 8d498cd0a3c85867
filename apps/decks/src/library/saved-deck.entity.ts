import type { Theme } from '@parlor/card-rules';
import { Column, Entity, PrimaryColumn, type ValueTransformer } from 'typeorm';
import type { ShelvedDeck } from '../editing/shelf';

const transformer: ValueTransformer = {
  to: (instant: string | null) => instant,
  from: (date: Date | null) => date?.toISOString() ?? null,
};

@Entity('saved_decks')
export class SavedDeck implements ShelvedDeck {
  @PrimaryColumn('uuid') playerId!: string;
  @PrimaryColumn('uuid') id!: string;
  @Column('text', { nullable: true }) readyKey!: string | null;
  @Column('int') position!: number;
  @Column('int') revision!: number;
  @Column('json') cardIds!: readonly string[];
  @Column('json') primaryThemes!: readonly Theme[];
  @Column('boolean') active!: boolean;
  @Column('int') winCount!: number;
  @Column('int') lossCount!: number;
  @Column('int') drawCount!: number;
  @Column('timestamptz', { transformer }) createdAt!: string;
  @Column('timestamptz', { transformer }) updatedAt!: string;
  @Column('timestamptz', { transformer, nullable: true }) lastPlayedAt!: string | null;
}
