import { Column, Entity, PrimaryColumn } from 'typeorm';

/** Old ones are kept, so that a repeat of an old command replays no more than a new one does. */
@Entity('snapshots')
export class Snapshot {
  @PrimaryColumn('text') stream!: string;
  @PrimaryColumn('int') version!: number;
  @Column('int') shape!: number;
  @Column('json') state!: unknown;
}
