import { setImmediate as breathe } from 'node:timers/promises';
import type { DataSource } from 'typeorm';
import { type Aggregate, type Commit, streamName, type TypedEvent } from '../aggregate';
import { allowPauses } from '../database/database';
import { EventLog } from '../log/event-log';
import { applyRowChanges } from './apply-row-changes';
import { put, type RowChange } from './row-change';
import { Snapshot } from './snapshot.entity';

export function rowChangesOf<State, Event extends TypedEvent>(
  aggregate: Aggregate<State, Event>,
  commit: Commit<State, Event>,
): RowChange[] {
  const { projections = [], snapshots } = aggregate;
  const changes = projections.flatMap((projection) => projection.project(commit));
  if (snapshots && commit.version % snapshots.every === 0) {
    const { id, version, state } = commit;
    changes.push(
      put(Snapshot, { stream: streamName(aggregate, id), version, shape: snapshots.shape, state }),
    );
  }
  return changes;
}

export interface Watching {
  /** Once aborted, the work is undone. */
  readonly signal?: AbortSignal;
  readonly onProgress?: (share: number) => void;
}

/**
 * Empties every projection and fills it from the log, in one transaction: readers see the old rows until
 * it ends, and writers wait. Returns the number of commits replayed.
 */
export function rebuildProjections(
  dataSource: DataSource,
  schema: string,
  aggregates: readonly Aggregate[],
  { signal, onProgress }: Watching = {},
): Promise<number> {
  const tables = aggregates.flatMap(({ projections = [] }) => projections.flatMap(({ tables }) => tables));
  return dataSource.transaction(async (sql) => {
    await allowPauses(sql);
    await sql.query(`LOCK TABLE ${schema}.events IN SHARE ROW EXCLUSIVE MODE`);
    const [{ total }] = await sql.query<[{ total: string }]>(
      `SELECT count(*) AS total FROM ${schema}.events`,
    );
    onProgress?.(0);
    for (const table of new Set([Snapshot, ...tables])) await sql.deleteAll(table);
    let replayed = 0;
    for (const aggregate of aggregates) {
      for await (const commits of new EventLog(sql, schema).scan(aggregate)) {
        await applyRowChanges(
          sql,
          commits.flatMap((commit) => rowChangesOf(aggregate, commit)),
        );
        replayed += commits.length;
        onProgress?.(replayed / Number(total));
        // PGlite answers without a turn of the event loop, in which a signal would be heard.
        await breathe();
        signal?.throwIfAborted();
      }
    }
    onProgress?.(1);
    return replayed;
  });
}
