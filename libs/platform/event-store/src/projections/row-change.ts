import type { EntityTarget, ObjectLiteral } from 'typeorm';

export type Table = EntityTarget<ObjectLiteral>;

export type RowChange =
  | { readonly kind: 'put'; readonly table: Table; readonly row: ObjectLiteral }
  | {
      readonly kind: 'add';
      readonly table: Table;
      readonly key: ObjectLiteral;
      readonly amounts: ObjectLiteral;
    }
  | {
      readonly kind: 'patch';
      readonly table: Table;
      readonly where: ObjectLiteral;
      readonly values: ObjectLiteral;
    }
  | { readonly kind: 'remove'; readonly table: Table; readonly where: ObjectLiteral };

type Entity<Row> = new () => Row;
type Fields<Row> = NoInfer<Partial<Row>>;

/** Inserts a whole row, or replaces the one with its primary key. */
export const put = <Row extends ObjectLiteral>(table: Entity<Row>, row: NoInfer<Row>): RowChange => ({
  kind: 'put',
  table,
  row,
});

/** Adds to the counters of a row that many streams share, creating it if need be. Arrays add place by place. */
export const add = <Row extends ObjectLiteral>(
  table: Entity<Row>,
  key: Fields<Row>,
  amounts: Fields<Row>,
): RowChange => ({ kind: 'add', table, key, amounts });

export const patch = <Row extends ObjectLiteral>(
  table: Entity<Row>,
  where: Fields<Row>,
  values: Fields<Row>,
): RowChange => ({ kind: 'patch', table, where, values });

export const remove = <Row extends ObjectLiteral>(table: Entity<Row>, where: Fields<Row>): RowChange => ({
  kind: 'remove',
  table,
  where,
});
