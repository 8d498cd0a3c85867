import { overloaded, Problem } from '@parlor/contracts';
import { LRUCache } from 'lru-cache';
import type { EntityManager } from 'typeorm';
import { type Aggregate, type Commit, streamName, type TypedEvent } from './aggregate';
import type { Appender } from './log/appender';
import type { EventLog } from './log/event-log';
import { appendOf, nextCommit } from './log/next-commit';
import { replay, type StoredCommit, type Versioned } from './log/replay';
import { Turnstile } from './log/turnstile';

const CACHED_STREAMS = 20_000;
const CACHE_IDLE_MS = 10 * 60_000;
const MAX_RACES = 10;

export interface Command<State, Event> {
  /** With one, a repeat changes nothing and returns the first outcome. A handler passes its event's id. */
  readonly commandId?: string;
  /** Says that the stream is probably new, which saves reading it first. */
  readonly creates?: boolean;
  /** The request that its published events will name. By default, that of the running handler. */
  readonly cause?: string;
  /** Refuses by throwing a `Problem`. It may run more than once, so it must have no effects. */
  decide(state: State, version: number): readonly Event[];
  /** Writes personal text, which stays out of the log, in the same transaction. It may use only `sql`. */
  alongside?(sql: EntityManager, commit: Commit<State, Event>): Promise<unknown>;
}

export interface Outcome<State, Event> extends Commit<State, Event> {
  /** False for a repeat, and for a command that led to no events. */
  readonly isNew: boolean;
}

function refusalOr<Result>(decide: () => Result): Result | Problem {
  try {
    return decide();
  } catch (error) {
    if (error instanceof Problem) return error;
    throw error;
  }
}

/** The streams of one aggregate. Memory is only a cache: the log's unique keys settle every race. */
export class Streams<State, Event extends TypedEvent> {
  private readonly turnstile = new Turnstile();
  private readonly empty: Versioned<State>;
  private readonly cache = new LRUCache<string, Versioned<State>>({
    max: CACHED_STREAMS,
    ttl: CACHE_IDLE_MS,
  });

  constructor(
    private readonly aggregate: Aggregate<State, Event>,
    private readonly log: EventLog,
    private readonly appender: Appender,
  ) {
    this.empty = { state: aggregate.initial, version: 0 };
  }

  /** Resolves only after the commit. */
  execute(id: string, command: Command<State, Event>): Promise<Outcome<State, Event>> {
    return this.turnstile.run(id, async () => {
      const stream = streamName(this.aggregate, id);
      let known = this.cache.get(id) ?? (command.creates ? this.empty : await this.read(id));
      for (let races = 0; races < MAX_RACES; races++) {
        const { state, version } = known;
        const decided = refusalOr(() => command.decide(state, version));
        const changes = !(decided instanceof Problem) && decided.length > 0;
        const outcome = changes && (await this.commit(id, known, decided, command));
        if (outcome) return outcome;

        // Only now is it worth asking the log whether the cache was behind, or the command a repeat.
        const rows = await this.log.tail(stream, version, command.commandId);
        known = this.advance(id, known, rows);
        const first = rows.find(({ commandId }) => commandId === command.commandId);
        if (first) return { ...(await this.commitAt(id, first.version)), isNew: false };
        if (changes || known.version > version) continue;
        if (decided instanceof Problem) throw decided;
        return { id, version, at: new Date(), events: [], before: state, state, isNew: false };
      }
      throw overloaded();
    });
  }

  /** Changes two streams at once, or neither. Unless `decide` has events for both, nothing is written. */
  async executeTogether(
    [one, other]: readonly [string, string],
    decide: (states: readonly [State, State]) => readonly [readonly Event[], readonly Event[]],
  ): Promise<void> {
    for (let races = 0; races < MAX_RACES; races++) {
      const known = await Promise.all([this.read(one), this.read(other)]);
      const events = decide([known[0].state, known[1].state]);
      if (events.some(({ length }) => length === 0)) return;
      const commits = [
        nextCommit(this.aggregate, one, known[0], events[0]),
        nextCommit(this.aggregate, other, known[1], events[1]),
      ];
      if (await this.appender.appendAll(commits.map((commit) => appendOf(this.aggregate, commit)))) {
        return commits.forEach(({ id, state, version }) => this.remember(id, { state, version }));
      }
    }
    throw overloaded();
  }

  /** The latest state, whichever replica wrote it. Its version is 0 if the stream does not exist. */
  async read(id: string): Promise<Versioned<State>> {
    const known = this.cache.get(id) ?? (await this.snapshot(id));
    return this.advance(id, known, await this.log.tail(streamName(this.aggregate, id), known.version));
  }

  /** Every commit, for streams of bounded length. */
  async history(id: string): Promise<Commit<State, Event>[]> {
    return replay(
      this.aggregate,
      this.aggregate.initial,
      await this.log.tail(streamName(this.aggregate, id), 0),
    );
  }

  /** The commits after one version and up to another, at a cost that a snapshot bounds. */
  async between(id: string, after: number, upTo: number): Promise<Commit<State, Event>[]> {
    const from = await this.snapshot(id, after + 1);
    const rows = await this.log.between(streamName(this.aggregate, id), from.version, upTo);
    return replay(this.aggregate, from.state, rows).filter(({ version }) => version > after);
  }

  async versions(ids: readonly string[]): Promise<Record<string, number>> {
    const rows = await this.log.versions(ids.map((id) => streamName(this.aggregate, id)));
    const prefix = this.aggregate.category.length + 1;
    return Object.fromEntries(rows.map(({ stream, version }) => [stream.slice(prefix), version ?? 0]));
  }

  /** Frees the memory of a stream that is unlikely to be used again. */
  forget(id: string): void {
    this.cache.delete(id);
  }

  private async commit(
    id: string,
    known: Versioned<State>,
    events: readonly Event[],
    command: Command<State, Event>,
  ): Promise<Outcome<State, Event> | undefined> {
    const commit = nextCommit(this.aggregate, id, known, events);
    if (!(await this.appender.append(appendOf(this.aggregate, commit, command)))) return undefined;
    const { version, at, before, state } = commit;
    this.remember(id, { state, version });
    return { id, version, at, events, before, state, isNew: true };
  }

  private async commitAt(id: string, version: number): Promise<Commit<State, Event>> {
    const [commit] = await this.between(id, version - 1, version);
    if (!commit) throw new Error(`Version ${version} of ${id} is missing from the log.`);
    return commit;
  }

  private async snapshot(id: string, before?: number): Promise<Versioned<State>> {
    const { snapshots } = this.aggregate;
    const stored =
      snapshots && (await this.log.snapshot<State>(streamName(this.aggregate, id), snapshots.shape, before));
    return stored ?? this.empty;
  }

  private advance(id: string, known: Versioned<State>, rows: StoredCommit[]): Versioned<State> {
    const newer = rows.filter(({ version }) => version > known.version);
    const { state, version } = replay(this.aggregate, known.state, newer).at(-1) ?? known;
    this.remember(id, { state, version });
    return { state, version };
  }

  private remember(id: string, known: Versioned<State>): void {
    if (known.version > (this.cache.peek(id)?.version ?? 0)) this.cache.set(id, known);
  }
}
