import type { Avatar, ChosenSettings } from '@parlor/contracts';
import { Column, Entity, PrimaryColumn } from 'typeorm';
import type { Tally } from '../statistics/tally';

@Entity('profiles')
export class ProfileRow {
  @PrimaryColumn('uuid') playerId!: string;
  @Column('int') rating!: number;
  @Column('boolean') bot!: boolean;
  @Column('boolean') banned!: boolean;
  @Column('timestamptz') joinedAt!: Date;
  @Column('json') avatar!: Avatar;
  @Column('json') settings!: ChosenSettings;
  @Column('json') tally!: Tally;
}
