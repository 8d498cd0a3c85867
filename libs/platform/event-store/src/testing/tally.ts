import { playerRegistered, Problem } from '@parlor/contracts';
import { Column, Entity, PrimaryColumn } from 'typeorm';
import { type Aggregate, announce } from '../aggregate';
import { add, patch, put, remove } from '../projections/row-change';
import type { Command } from '../command';

export interface Added {
  readonly type: 'Added';
  readonly amount: number;
}

@Entity('totals')
export class Total {
  @PrimaryColumn('text') id!: string;
  @Column('int') total!: number;
  @Column('timestamptz') changedAt!: Date;
}

/** A row that every stream shares. */
@Entity('sums')
export class Sum {
  @PrimaryColumn('text') name!: string;
  @Column('int') sum!: number;
}

export const tallyTables = (schema: string) => `
  CREATE TABLE ${schema}.totals (id text PRIMARY KEY, total int NOT NULL CHECK (total <> 13), changed_at timestamptz);
  CREATE TABLE ${schema}.sums (name text PRIMARY KEY, sum int NOT NULL);
  CREATE TABLE ${schema}.notes (note text)`;

export type Tally = Aggregate<number, Added>;

/** A number that may not go below zero. */
export const bareTally: Tally = {
  category: 'tally',
  initial: 0,
  evolve: (total, { amount }) => total + amount,
};

export const projectedTally: Tally = {
  ...bareTally,
  projections: [
    {
      tables: [Total, Sum],
      project({ id, at: changedAt, before, state: total }) {
        const summed = add(Sum, { name: 'all' }, { sum: total - before });
        if (total === 0) return [summed, remove(Total, { id })];
        const values = { total, changedAt };
        return [summed, before === 0 ? put(Total, { id, ...values }) : patch(Total, { id }, values)];
      },
    },
  ],
};

export const announcedTally: Tally = {
  ...bareTally,
  announce: ({ id }) => [announce(playerRegistered, { playerId: id })],
};

export const adding = (
  amount: number,
  more: Partial<Command<number, Added>> = {},
): Command<number, Added> => ({
  decide(total) {
    if (total + amount < 0) throw new Problem(422, 'below_zero', 'The total may not go below zero.');
    return amount === 0 ? [] : [{ type: 'Added', amount }];
  },
  ...more,
});
