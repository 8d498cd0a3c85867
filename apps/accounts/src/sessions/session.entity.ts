import { Column, Entity, PrimaryColumn } from 'typeorm';

/** A credential: it is in no log, and a rebuild leaves it alone. A token works only while its row exists. */
@Entity('sessions')
export class Session {
  @PrimaryColumn('uuid') id!: string;
  @Column('uuid') playerId!: string;
  /** Null for a session that began by signing in. */
  @Column('text', { nullable: true }) apiTokenName!: string | null;
  @Column('timestamptz') openedAt!: Date;
  @Column('timestamptz') seenAt!: Date;
}
