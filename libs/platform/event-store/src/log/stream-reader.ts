import { unavailable } from '@parlor/contracts';
import { type Aggregate, type Commit, streamName, type TypedEvent } from '../aggregate';
import type { EventLog } from './event-log';
import { emptyStream, replay, type Versioned } from './replay';

/** Replays one aggregate's streams from the log. It keeps nothing in memory. */
export class StreamReader<State, Event extends TypedEvent> {
  readonly empty: Versioned<State>;

  constructor(
    readonly aggregate: Aggregate<State, Event>,
    private readonly log: EventLog,
  ) {
    this.empty = emptyStream(aggregate);
  }

  /** The newest snapshot before a version, or else the empty stream. */
  async snapshot(id: string, before?: number): Promise<Versioned<State>> {
    const { snapshots } = this.aggregate;
    const stored =
      snapshots && (await this.log.snapshot<State>(streamName(this.aggregate, id), snapshots.shape, before));
    return stored ?? this.empty;
  }

  /** The commits after one version and up to another, at a cost that a snapshot bounds. */
  async between(id: string, after: number, upTo?: number): Promise<Commit<State, Event>[]> {
    const from = await this.snapshot(id, after + 1);
    const rows = await this.log.between(streamName(this.aggregate, id), from.version, upTo);
    return replay(this.aggregate, from, rows).filter(({ version }) => version > after);
  }

  async latest(id: string): Promise<Versioned<State>> {
    const from = await this.snapshot(id);
    const rows = await this.log.between(streamName(this.aggregate, id), from.version);
    return replay(this.aggregate, from, rows).at(-1) ?? from;
  }
}

/** The reader of a stream's aggregate, and the stream's id within it. */
export type Readers = (stream: string) => [reader: StreamReader<unknown, TypedEvent>, id: string];

export function readersOf(aggregates: readonly Aggregate[], log: EventLog): Readers {
  const readers = new Map(aggregates.map((one) => [one.category, new StreamReader(one, log)]));
  return (stream) => {
    const colon = stream.indexOf(':');
    const reader = readers.get(stream.slice(0, colon));
    // A newer replica knows this kind of stream.
    if (!reader) throw unavailable();
    return [reader, stream.slice(colon + 1)];
  };
}
