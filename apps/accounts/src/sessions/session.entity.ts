import { Column, Entity, PrimaryColumn } from 'typeorm';

/** A credential: it is in no log, and a rebuild leaves it alone. A token works only while its row exists. */
@Entity('sessions')
export class Session {
  @PrimaryColumn('uuid') id!: string;
  @Column('uuid') playerId!: string;
  @Column('timestamptz') openedAt!: Date;
  @Column('timestamptz') seenAt!: Date;
}
