import type { DataSource } from 'typeorm';
import type { Aggregate, Announcement } from '../aggregate';
import { EventLog } from '../log/event-log';
import { announcementsOf, type Outbox, outboxRow, type OutboxRow } from './outbox';

const LEASE = '15 seconds';

/** Publishes an event type again, from the log, when its audience is not the one that last heard it all. */
export class Refill {
  constructor(
    private readonly dataSource: DataSource,
    private readonly schema: string,
    private readonly aggregates: readonly Aggregate[],
    private readonly outbox: Outbox,
  ) {}

  /** Returns the types that it published again. */
  async catchUp(audiences: Map<string, string>): Promise<string[]> {
    const claimed = await this.dataSource.query<{ type: string }[]>(
      `INSERT INTO ${this.schema}.audiences AS known (type, claimed_until)
       SELECT key, now() + interval '${LEASE}' FROM json_each_text($1) AS current
       WHERE NOT EXISTS (SELECT FROM ${this.schema}.audiences WHERE type = key AND audience = value)
       ON CONFLICT (type) DO UPDATE SET claimed_until = EXCLUDED.claimed_until WHERE known.claimed_until < now()
       RETURNING type`,
      [JSON.stringify(Object.fromEntries(audiences))],
    );
    const types = claimed.map(({ type }) => type);
    if (types.length === 0) return types;
    for (const aggregate of this.aggregates) if (aggregate.announce) await this.republish(aggregate, types);
    for (const type of types) {
      await this.dataSource.query(
        `UPDATE ${this.schema}.audiences SET audience = $2, claimed_until = now() WHERE type = $1`,
        [type, audiences.get(type)],
      );
    }
    return types;
  }

  private async republish(aggregate: Aggregate, types: string[]): Promise<void> {
    let stream = { id: '', latest: aggregate.initial, found: [] as [Announcement, OutboxRow][] };
    const worthRepeating = (): OutboxRow[] =>
      stream.found
        .filter(([one]) => aggregate.stillMatters?.(one, stream.latest) ?? true)
        .map(([, row]) => row);

    for await (const commits of new EventLog(this.dataSource.manager, this.schema).scan(aggregate)) {
      const rows: OutboxRow[] = [];
      for (const commit of commits) {
        if (commit.id !== stream.id) {
          rows.push(...worthRepeating());
          stream = { id: commit.id, latest: commit.state, found: [] };
        }
        stream.latest = commit.state;
        for (const [one, index] of announcementsOf(aggregate, commit)) {
          if (types.includes(one.milestone.type))
            stream.found.push([one, outboxRow(aggregate, commit, one, index)]);
        }
      }
      await this.enqueue(rows, types);
    }
    await this.enqueue(worthRepeating(), types);
  }

  private async enqueue(rows: OutboxRow[], types: string[]): Promise<void> {
    await this.outbox.insert(this.dataSource.manager, rows);
    await this.dataSource.query(
      `UPDATE ${this.schema}.audiences SET claimed_until = now() + interval '${LEASE}' WHERE type = ANY($1)`,
      [types],
    );
  }
}

/** Makes the running service publish every event again. */
export async function forgetAudiences(dataSource: DataSource, schema: string): Promise<void> {
  await dataSource.query(`DELETE FROM ${schema}.audiences`);
}
