import { Pace } from '@parlor/messaging';
import type { EntityManager } from 'typeorm';
import type { Aggregate, Commit, TypedEvent } from '../aggregate';
import { GroupCommit } from './group-commit';
import { replay, type StoredCommit, type Versioned } from './replay';

const COLUMNS = 'stream, version, command_id AS "commandId", schema_version AS "schemaVersion", at, events';
const SCAN_ROWS = 2000;
const MAX_VERSION = 2 ** 31 - 1;
const LONGEST_GAP_MS = 80;

interface Tail {
  readonly stream: string;
  readonly after: number;
  readonly commandId: string | null;
  readonly rows: StoredCommit[];
}

/** Reads one service's log. */
export class EventLog {
  /** Like writes, the reads that wait together share a statement. */
  private readonly tails = new GroupCommit<Tail>((tails) => this.readTails(tails), new Pace(LONGEST_GAP_MS));

  constructor(
    private readonly sql: EntityManager,
    private readonly schema: string,
  ) {}

  /** The commits after a version, and the one made by a command if there is one. */
  async tail(stream: string, after: number, commandId: string | null = null): Promise<StoredCommit[]> {
    const tail: Tail = { stream, after, commandId, rows: [] };
    await this.tails.submit(tail);
    return tail.rows;
  }

  private async readTails(tails: Tail[]): Promise<Set<Tail>> {
    const rows = await this.sql.query<(StoredCommit & { place: number })[]>(
      `SELECT place::int, found.*
       FROM unnest($1::text[], $2::int[], $3::text[]) WITH ORDINALITY AS wanted(name, after, command, place),
       LATERAL (
         SELECT ${COLUMNS} FROM ${this.schema}.events
         WHERE stream = name AND version > after OR stream = name AND command_id = command OFFSET 0
       ) AS found ORDER BY version`,
      [
        tails.map(({ stream }) => stream),
        tails.map(({ after }) => after),
        tails.map(({ commandId }) => commandId),
      ],
    );
    for (const { place, ...row } of rows) tails[place - 1]?.rows.push(row);
    return new Set(tails);
  }

  between(stream: string, after: number, upTo: number): Promise<StoredCommit[]> {
    return this.sql.query(
      `SELECT ${COLUMNS} FROM ${this.schema}.events
       WHERE stream = $1 AND version > $2 AND version <= $3 ORDER BY version`,
      [stream, after, upTo],
    );
  }

  /** The newest one before a version. */
  async snapshot<State>(
    stream: string,
    shape: number,
    before = MAX_VERSION,
  ): Promise<Versioned<State> | undefined> {
    const [row] = await this.sql.query<Versioned<State>[]>(
      `SELECT version, state FROM ${this.schema}.snapshots
       WHERE stream = $1 AND shape = $2 AND version < $3 ORDER BY version DESC LIMIT 1`,
      [stream, shape, before],
    );
    return row;
  }

  versions(streams: readonly string[]): Promise<{ stream: string; version: number | null }[]> {
    return this.sql.query(
      `SELECT wanted AS stream, (SELECT max(version) FROM ${this.schema}.events WHERE stream = wanted) AS version
       FROM unnest($1::text[]) AS wanted`,
      [streams],
    );
  }

  /** Every commit of every stream of a kind, a page at a time. A long stream spans several pages. */
  async *scan<State, Event extends TypedEvent>(
    aggregate: Aggregate<State, Event>,
  ): AsyncGenerator<Commit<State, Event>[]> {
    let last = { stream: `${aggregate.category}:`, version: 0, state: aggregate.initial };
    for (;;) {
      const rows = await this.sql.query<StoredCommit[]>(
        `SELECT ${COLUMNS} FROM ${this.schema}.events
         WHERE (stream, version) > ($1, $2) AND stream < $3 ORDER BY stream, version LIMIT ${SCAN_ROWS}`,
        [last.stream, last.version, `${aggregate.category};`],
      );
      if (rows.length === 0) return;
      const page: Commit<State, Event>[] = [];
      for (const row of rows) {
        for (const commit of replay(aggregate, row.stream === last.stream ? last.state : aggregate.initial, [
          row,
        ])) {
          last = { stream: row.stream, version: row.version, state: commit.state };
          page.push(commit);
        }
      }
      yield page;
    }
  }
}
