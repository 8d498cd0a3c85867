import { allowPauses } from '@parlor/event-store';
import type { DataSource, EntityManager } from 'typeorm';

/** A service's schema in each of its databases. Every service has the first; `battles` may have more. */
export interface Schemas {
  readonly service: string;
  readonly dataSources: readonly DataSource[];
}

/** Every service that stores anything. */
export type Installation = readonly Schemas[];

/** One transaction in each database. They commit from the last to the first, once `work` has succeeded. */
export function inEveryDatabase<Result>(
  installation: Installation,
  work: (sqls: EntityManager[]) => Promise<Result>,
  opened: EntityManager[] = [],
): Promise<Result> {
  const next = installation.map(({ dataSources }) => dataSources[opened.length]).find(Boolean);
  return next
    ? next.transaction((sql) =>
        allowPauses(sql).then(() => inEveryDatabase(installation, work, [...opened, sql])),
      )
    : work(opened);
}

export interface Place {
  readonly service: string;
  readonly database: number;
  readonly dataSource: DataSource;
  readonly sql: EntityManager;
}

/** Each schema in each database, with that database's transaction. */
export const placesOf = (installation: Installation, sqls: EntityManager[]): Place[] =>
  sqls.flatMap((sql, database) =>
    installation.flatMap(({ service, dataSources: { [database]: dataSource } }) =>
      dataSource ? { service, database, dataSource, sql } : [],
    ),
  );
