import { unavailable } from '@parlor/contracts';
import { type Aggregate, type Commit, schemaVersionOf, type TypedEvent } from '../aggregate';

/** One row of the log: a command's events. */
export interface StoredCommit {
  readonly stream: string;
  readonly version: number;
  readonly commandId: string | null;
  readonly schemaVersion: number;
  readonly at: Date;
  readonly events: readonly TypedEvent[];
}

export interface Versioned<State> {
  readonly state: State;
  readonly version: number;
}

export function applyEvents<State, Event extends TypedEvent>(
  aggregate: Aggregate<State, Event>,
  before: State,
  events: readonly Event[],
): State {
  return events.reduce((state, event) => aggregate.evolve(state, event), before);
}

export function replay<State, Event extends TypedEvent>(
  aggregate: Aggregate<State, Event>,
  from: State,
  rows: readonly StoredCommit[],
): Commit<State, Event>[] {
  let state = from;
  return rows.map(({ stream, version, at, schemaVersion, events: stored }) => {
    // A newer replica wrote this during a rolling deploy; the caller's retry will reach one of those.
    if (schemaVersion > schemaVersionOf(aggregate)) throw unavailable();
    const upcasts = aggregate.upcasts?.slice(schemaVersion - 1) ?? [];
    const events = stored.map((event) => upcasts.reduce((older, upcast) => upcast(older), event) as Event);
    const before = state;
    state = applyEvents(aggregate, before, events);
    return { id: stream.slice(aggregate.category.length + 1), version, at, events, before, state };
  });
}
