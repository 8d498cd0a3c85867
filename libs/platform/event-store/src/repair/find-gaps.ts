import type { DataSource } from 'typeorm';

export interface Gap {
  readonly stream: string;
  /** How many of its versions the log lacks. */
  readonly missing: number;
}

/** Reads the whole index of a service's log. */
export const findGaps = (dataSource: DataSource, schema: string): Promise<Gap[]> =>
  dataSource.query(
    `SELECT stream, (max(version) - count(*))::int AS missing FROM ${schema}.events
     GROUP BY stream HAVING max(version) > count(*) ORDER BY stream`,
  );
