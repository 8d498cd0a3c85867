import type { AdminRole } from '@parlor/contracts';
import { Column, Entity, PrimaryColumn } from 'typeorm';

/** Both are credentials: they are in no log, and a rebuild leaves them alone. */
@Entity('admins')
export class AdminRow {
  @PrimaryColumn('text') name!: string;
  @Column('text') role!: AdminRole;
  @Column('text') passwordHash!: string;
  @Column('timestamptz') addedAt!: Date;
  @Column('timestamptz', { nullable: true }) signedInAt!: Date | null;
}

@Entity('admin_sessions')
export class AdminSession {
  @PrimaryColumn('text') secretHash!: string;
  @Column('text') adminName!: string;
  @Column('timestamptz') expiresAt!: Date;
}
