import { Column, Entity, PrimaryColumn } from 'typeorm';

@Entity('snapshots')
export class Snapshot {
  @PrimaryColumn('text') stream!: string;
  @Column('int') version!: number;
  @Column('int') shape!: number;
  @Column('json') state!: unknown;
}
