import type { DataSource } from 'typeorm';

/** How far a service has heard one type of event. It is stored with what the handlers write, and so goes back with it. */
export interface Subscription {
  readonly type: string;
  /** The run of Postgres and the consumer on the bus that the rest is true of. */
  readonly epoch: string;
  /** The publisher's. */
  readonly generation: number;
  /** Every event from before this time is handled, or left to `history`. By the publisher's clock. */
  readonly heardUntil: number;
  /** A cursor, while it hears the events since `heardUntil`. */
  readonly recent: string | null;
  /** A cursor, while it hears every event. */
  readonly history: string | null;
}

/** Differs after a failover, a recovery, a restore or a crash, any of which may have undone commits. */
const DATABASE_RUN = `extract(epoch FROM pg_postmaster_start_time()) || '/' ||
  (SELECT oid FROM pg_database WHERE datname = current_database())`;

const COLUMNS = {
  epoch: 'epoch',
  generation: 'generation',
  heardUntil: 'heard_until',
  recent: 'recent',
  history: 'history',
};
type Fields = Partial<Omit<Subscription, 'type'>>;

export class Subscriptions {
  constructor(
    private readonly dataSource: DataSource,
    private readonly schema: string,
  ) {}

  async read(): Promise<{ run: string; all: Subscription[] }> {
    const [found] = await this.dataSource.query<[{ run: string; all: Subscription[] }]>(
      `SELECT ${DATABASE_RUN} AS run, coalesce(json_agg(one), '[]') AS all FROM (
         SELECT type, epoch, generation, heard_until AS "heardUntil", recent, history FROM ${this.schema}.subscriptions
       ) AS one`,
    );
    return found;
  }

  async add({ type, epoch, generation, heardUntil, recent, history }: Subscription): Promise<void> {
    await this.dataSource.query(
      `INSERT INTO ${this.schema}.subscriptions (type, epoch, generation, heard_until, recent, history)
       VALUES ($1, $2, $3, $4, $5, $6) ON CONFLICT DO NOTHING`,
      [type, epoch, generation, heardUntil, recent, history],
    );
  }

  /** False if another replica got there first, or if Postgres is in another run than the work was done in. */
  async change(type: string, run: string, expected: Fields, next: Fields): Promise<boolean> {
    const values: unknown[] = [type, run];
    const clauses = (fields: Fields, operator: string): string[] =>
      Object.entries(fields).map(
        ([name, value]) => `${COLUMNS[name as keyof Fields]} ${operator} $${values.push(value)}`,
      );
    const [, changed] = await this.dataSource.query<[unknown, number]>(
      `UPDATE ${this.schema}.subscriptions SET ${clauses(next, '=').join()}
       WHERE type = $1 AND ${DATABASE_RUN} = $2 AND ${clauses(expected, 'IS NOT DISTINCT FROM').join(' AND ')}`,
      values,
    );
    return changed > 0;
  }
}
