import type { DataSource } from 'typeorm';
import { type Aggregate, schemaVersionOf, type TypedEvent } from '../aggregate';
import { newTag } from '../log/commit-tag';
import { EventLog } from '../log/event-log';
import { applyEvents, eventsOf, replay, type StoredCommit } from '../log/replay';
import { readersOf } from '../log/stream-reader';
import { republish } from '../publishing/past-events';

/** The events of a commit that can stand on a state other than the one they were decided on. */
function surviving(aggregate: Aggregate, state: unknown, events: TypedEvent[]): TypedEvent[] {
  const kept = events.filter((event) => aggregate.outlivesGap?.(event) ?? true);
  try {
    applyEvents(aggregate, state, kept);
    return kept;
  } catch {
    return [];
  }
}

/** Every commit keeps its version, because the ids of published events follow from it. Empty ones fill the gaps. */
function closeGaps(
  aggregate: Aggregate,
  before: unknown,
  first: number,
  rows: StoredCommit[],
): StoredCommit[] {
  const closed: StoredCommit[] = [];
  let state = before;
  for (const row of rows) {
    const anew = { ...row, schemaVersion: schemaVersionOf(aggregate) };
    while (first + closed.length < row.version)
      closed.push({ ...anew, version: first + closed.length, tag: newTag(), commandId: null, events: [] });
    const events = surviving(aggregate, state, eventsOf(aggregate, row));
    state = applyEvents(aggregate, state, events);
    closed.push({ ...anew, tag: newTag(), events });
  }
  return first === 1 && closed.every(({ events }) => events.length === 0) ? [] : closed;
}

/**
 * Makes a stream with gaps replay again, and returns how many of its events could not be kept. The commits
 * that it replaces go to `replaced_commits`. The service's projections must then be rebuilt.
 */
export function repairStream(
  dataSource: DataSource,
  schema: string,
  aggregates: readonly Aggregate[],
  stream: string,
): Promise<number> {
  return dataSource.transaction(async (sql) => {
    await sql.query(`LOCK ${schema}.events IN SHARE ROW EXCLUSIVE MODE`);
    const log = new EventLog(sql, schema);
    const [[{ aggregate, empty }], rows] = [readersOf(aggregates, log)(stream), await log.between(stream, 0)];
    const whole = rows.findIndex(({ version }, index) => version !== index + 1);
    if (whole < 0) return 0;
    const { state } = replay(aggregate, empty, rows.slice(0, whole)).at(-1) ?? empty;
    const closed = closeGaps(aggregate, state, whole + 1, rows.slice(whole));
    await sql.query(`DELETE FROM ${schema}.snapshots WHERE stream = $1 AND version > $2`, [stream, whole]);
    await sql.query(
      `WITH replaced AS (DELETE FROM ${schema}.events WHERE stream = $1 AND version > $2 RETURNING *)
       INSERT INTO ${schema}.replaced_commits (stream, version, command_id, schema_version, at, events)
       SELECT stream, version, command_id, schema_version, at, events FROM replaced`,
      [stream, whole],
    );
    await sql.query(
      `INSERT INTO ${schema}.events (stream, version, tag, command_id, schema_version, at, events)
       SELECT * FROM json_to_recordset($1) AS row(
         stream text, version int, tag int, "commandId" text, "schemaVersion" smallint, at timestamptz, events json)`,
      [JSON.stringify(closed)],
    );
    // Consumers that were catching up have passed this stream over.
    await republish(sql, schema);
    const eventsIn = (some: StoredCommit[]): number => some.flatMap(({ events }) => events).length;
    return eventsIn(rows.slice(whole)) - eventsIn(closed);
  });
}
