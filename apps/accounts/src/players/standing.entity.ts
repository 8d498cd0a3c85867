import { Column, Entity, PrimaryColumn } from 'typeorm';

@Entity('standings')
export class Standing {
  @PrimaryColumn('uuid') playerId!: string;
  @Column('int') rating!: number;
  @Column('timestamptz') registeredAt!: Date;
}
