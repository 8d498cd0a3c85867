import { currentCause } from '@parlor/messaging';
import { type Aggregate, type Commit, schemaVersionOf, streamName, type TypedEvent } from '../aggregate';
import { rowChangesOf } from '../projections/row-changes-of';
import { outboxRowsOf } from '../publishing/outbox';
import type { Command } from '../command';
import type { Append } from './appender';
import { newTag } from './commit-tag';
import { applyEvents, type Versioned } from './replay';

export function nextCommit<State, Event extends TypedEvent>(
  aggregate: Aggregate<State, Event>,
  id: string,
  { state: before, version }: Versioned<State>,
  events: readonly Event[],
  at: Date,
): Commit<State, Event> {
  return {
    id,
    version: version + 1,
    tag: newTag(),
    at,
    events,
    before,
    state: applyEvents(aggregate, before, events),
  };
}

/** Everything that is written with a commit. */
export function appendOf<State, Event extends TypedEvent>(
  aggregate: Aggregate<State, Event>,
  commit: Commit<State, Event>,
  parentTag: number,
  { commandId, alongside, cause = currentCause() }: Omit<Command<State, Event>, 'decide'> = {},
): Append {
  const { id, version, tag, at, events } = commit;
  const [stream, schemaVersion] = [streamName(aggregate, id), schemaVersionOf(aggregate)];
  return {
    row: { stream, version, tag, commandId: commandId ?? null, schemaVersion, at, events },
    parentTag,
    changes: rowChangesOf(aggregate, commit),
    outgoing: outboxRowsOf(aggregate, commit, cause),
    alongside: alongside && ((sql) => alongside(sql, commit)),
  };
}
