import { type CommitRef, unavailable } from '@parlor/contracts';
import { type Aggregate, type Commit, schemaVersionOf, type TypedEvent } from '../aggregate';

/** One row of the log: a command's events. */
export interface StoredCommit extends CommitRef {
  readonly stream: string;
  readonly commandId: string | null;
  readonly schemaVersion: number;
  readonly at: Date;
  readonly events: readonly TypedEvent[];
}

/** A stream's state as of one commit. */
export interface Versioned<State> extends CommitRef {
  readonly state: State;
}

export const emptyStream = <State>({ initial }: { initial: State }): Versioned<State> => ({
  state: initial,
  version: 0,
  tag: 0,
});

export class GapInLog extends Error {
  constructor(stream: string, missing: number) {
    super(`The log lacks version ${missing} of ${stream}. Run "parlor repair".`);
  }
}

export function applyEvents<State, Event extends TypedEvent>(
  aggregate: Aggregate<State, Event>,
  before: State,
  events: readonly Event[],
): State {
  return events.reduce((state, event) => aggregate.evolve(state, event), before);
}

/** A row's events, in today's shape. */
export function eventsOf<State, Event extends TypedEvent>(
  aggregate: Aggregate<State, Event>,
  { schemaVersion, events }: StoredCommit,
): Event[] {
  // A newer replica wrote this during a rolling deploy; the caller's retry will reach one of those.
  if (schemaVersion > schemaVersionOf(aggregate)) throw unavailable();
  const upcasts = aggregate.upcasts?.slice(schemaVersion - 1) ?? [];
  return events.map((event) => upcasts.reduce((older, upcast) => upcast(older), event) as Event);
}

export function replay<State, Event extends TypedEvent>(
  aggregate: Aggregate<State, Event>,
  from: Versioned<State>,
  rows: readonly StoredCommit[],
): Commit<State, Event>[] {
  let { state } = from;
  return rows.map((row, index) => {
    const { stream, version, tag, at } = row;
    if (version !== from.version + index + 1) throw new GapInLog(stream, from.version + index + 1);
    const [before, events] = [state, eventsOf(aggregate, row)];
    state = applyEvents(aggregate, before, events);
    return { id: stream.slice(aggregate.category.length + 1), version, tag, at, events, before, state };
  });
}
