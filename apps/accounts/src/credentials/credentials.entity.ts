import { Column, Entity, PrimaryColumn } from 'typeorm';

/** Personal: it is in no log, and a rebuild leaves it alone. A guest has no row. */
@Entity('credentials')
export class Credentials {
  @PrimaryColumn('uuid') playerId!: string;
  @Column('text') name!: string;
  @Column('text') nameKey!: string;
  @Column('text') passwordHash!: string;
  @Column('text') recoveryHash!: string;
}
