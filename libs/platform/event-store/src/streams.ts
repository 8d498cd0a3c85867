import { type CommitRef, overloaded, Problem, unavailable } from '@parlor/contracts';
import { LRUCache } from 'lru-cache';
import { type Aggregate, type Commit, streamName, type TypedEvent } from './aggregate';
import type { Clock } from './clock';
import type { Command } from './command';
import type { Appender } from './log/appender';
import type { EventLog } from './log/event-log';
import { appendOf, nextCommit } from './log/next-commit';
import { eventsOf, replay, type Versioned } from './log/replay';
import { StreamReader } from './log/stream-reader';
import { KeyedMutex } from './log/keyed-mutex';

const CACHED_STREAMS = 20_000;
const CACHE_IDLE_MS = 10 * 60_000;
const MAX_RACES = 10;

export interface Outcome<State, Event> extends Commit<State, Event> {
  /** False for a repeat, and for a command that led to no events. */
  readonly isNew: boolean;
  /** Of the commit before it. Only if it is new. */
  readonly parentTag?: number;
}

export interface Recent<State, Event> extends Versioned<State> {
  readonly changes: readonly { readonly version: number; readonly events: readonly Event[] }[];
}

function refusalOr<Result>(decide: () => Result): Result | Problem {
  try {
    return decide();
  } catch (error) {
    if (error instanceof Problem) return error;
    throw error;
  }
}

/** The streams of one aggregate. Memory is only a cache: the log settles every race, and may even go back. */
export class Streams<State, Event extends TypedEvent> {
  private readonly mutex = new KeyedMutex();
  private readonly reader: StreamReader<State, Event>;
  private readonly cache = new LRUCache<string, Versioned<State>>({
    max: CACHED_STREAMS,
    ttl: CACHE_IDLE_MS,
  });

  constructor(
    private readonly aggregate: Aggregate<State, Event>,
    private readonly log: EventLog,
    private readonly appender: Appender,
    private readonly clock: Clock,
  ) {
    this.reader = new StreamReader(aggregate, log);
  }

  /** Resolves only after the commit. */
  execute(id: string, command: Command<State, Event>): Promise<Outcome<State, Event>> {
    return this.mutex.run(id, async () => {
      let known = this.cache.get(id) ?? (command.creates ? this.reader.empty : await this.read(id));
      for (let races = 0; races < MAX_RACES; races++) {
        const { state, version, tag } = known;
        const decided = refusalOr(() => command.decide(state, version));
        const changes = !(decided instanceof Problem) && decided.length > 0;
        const outcome = changes && (await this.commit(id, known, decided, command));
        if (outcome) return outcome;

        // Only now is it worth asking the log whether the cache was right, or the command a repeat.
        const { latest, first } = await this.catchUp(id, known, command.commandId);
        known = latest;
        if (first) return { ...(await this.firstOutcome(id, first)), isNew: false };
        if (changes || known.version !== version || known.tag !== tag) continue;
        if (decided instanceof Problem) throw decided;
        return { id, version, tag, at: this.clock.date(), events: [], before: state, state, isNew: false };
      }
      throw overloaded();
    });
  }

  /** Changes two streams at once, or neither. Nothing is written for a repeat, or unless both get events. */
  async executeTogether(
    [one, other]: readonly [string, string],
    decide: (states: readonly [State, State]) => readonly [readonly Event[], readonly Event[]],
    commandId?: string,
  ): Promise<void> {
    for (let races = 0; races < MAX_RACES; races++) {
      const known = await Promise.all([this.read(one), this.read(other)]);
      if (commandId && (await this.commitOf(one, commandId))) return;
      const events = decide([known[0].state, known[1].state]);
      if (events.some(({ length }) => length === 0)) return;
      const commits = [
        nextCommit(this.aggregate, one, known[0], events[0], this.clock.date()),
        nextCommit(this.aggregate, other, known[1], events[1], this.clock.date()),
      ] as const;
      const appends = ([0, 1] as const).map((side) =>
        appendOf(this.aggregate, commits[side], known[side].tag, { commandId }),
      );
      if (await this.appender.appendAll(appends)) return commits.forEach((one) => this.remember(one.id, one));
    }
    throw overloaded();
  }

  /** What a command did to a stream, if it has been run. */
  async commitOf(id: string, commandId: string): Promise<Commit<State, Event> | undefined> {
    const { first } = await this.catchUp(
      id,
      this.cache.get(id) ?? (await this.reader.snapshot(id)),
      commandId,
    );
    return first && this.firstOutcome(id, first);
  }

  /** The latest state, whichever replica wrote it. Its version is 0 if the stream does not exist. */
  async read(id: string): Promise<Versioned<State>> {
    return (await this.catchUp(id, this.cache.get(id) ?? (await this.reader.snapshot(id)))).latest;
  }

  /** The latest state, and the events since a version. It replays nothing that the cache holds. */
  async recent(id: string, after: number): Promise<Recent<State, Event>> {
    const latest = await this.read(id);
    const stream = streamName(this.aggregate, id);
    const rows = after < latest.version ? await this.log.between(stream, after, latest.version) : [];
    return {
      ...latest,
      changes: rows.map((row) => ({ version: row.version, events: eventsOf(this.aggregate, row) })),
    };
  }

  /** Every commit, for streams of bounded length. */
  async history(id: string): Promise<Commit<State, Event>[]> {
    return replay(this.aggregate, this.reader.empty, await this.log.tail(streamName(this.aggregate, id), 0));
  }

  between(id: string, after: number, upTo: number): Promise<Commit<State, Event>[]> {
    return this.reader.between(id, after, upTo);
  }

  /** Whether a commit that was once confirmed is still in the log. */
  holds(id: string, { version, tag }: CommitRef): Promise<boolean> {
    return this.log.holds({ stream: streamName(this.aggregate, id), version, tag });
  }

  /** The newest commit of each stream. Its version is 0 if the stream does not exist. */
  async heads(ids: readonly string[]): Promise<Record<string, CommitRef>> {
    const heads: Record<string, CommitRef> = Object.fromEntries(
      ids.map((id) => [id, { version: 0, tag: 0 }]),
    );
    for (const { stream, ...head } of await this.log.heads(ids.map((id) => streamName(this.aggregate, id))))
      heads[stream.slice(this.aggregate.category.length + 1)] = head;
    return heads;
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
    const commit = nextCommit(this.aggregate, id, known, events, this.clock.date());
    if (!(await this.appender.append(appendOf(this.aggregate, commit, known.tag, command)))) return undefined;
    const { version, tag, at, before, state } = commit;
    this.remember(id, commit);
    return { id, version, tag, at, events, before, state, isNew: true, parentTag: known.tag };
  }

  private async firstOutcome(id: string, { version, tag }: CommitRef): Promise<Commit<State, Event>> {
    const [commit] = await this.reader.between(id, version - 1, version);
    const stream = streamName(this.aggregate, id);
    if (!commit || !(await this.log.holdsDurably({ stream, version, tag }))) throw unavailable();
    return commit;
  }

  /** Brings a state up to date, and finds a command's commit. If the log lacks that state, it starts afresh. */
  private async catchUp(
    id: string,
    known: Versioned<State>,
    commandId?: string,
  ): Promise<{ latest: Versioned<State>; first?: CommitRef }> {
    const rows = await this.log.tail(streamName(this.aggregate, id), known.version, commandId);
    if (
      known.version > 0 &&
      !rows.some(({ version, tag }) => version === known.version && tag === known.tag)
    ) {
      this.forget(id);
      return this.catchUp(id, await this.reader.snapshot(id), commandId);
    }
    const newer = rows.filter(({ version }) => version > known.version);
    const latest = this.remember(id, replay(this.aggregate, known, newer).at(-1) ?? known);
    return { latest, first: rows.find((row) => row.commandId === commandId) };
  }

  private remember(id: string, { state, version, tag }: Versioned<State>): Versioned<State> {
    const known = { state, version, tag };
    if (version > (this.cache.peek(id)?.version ?? 0)) this.cache.set(id, known);
    return known;
  }
}
