import type { PublishedEvent } from '@parlor/contracts';
import type { EntityTarget, ObjectLiteral } from 'typeorm';
import type { z } from 'zod';
import type { RowChange } from './projections/row-change';

export interface TypedEvent {
  readonly type: string;
}

/** What one command did to one stream. */
export interface Commit<State, Event> {
  readonly id: string;
  /** Counts the stream's commands, from 1. */
  readonly version: number;
  /** Tells it from another commit of the same version, which a failover can bring. */
  readonly tag: number;
  readonly at: Date;
  readonly events: readonly Event[];
  readonly before: State;
  readonly state: State;
}

/** Tables that follow from the log alone. `project` is pure, so a rebuild gives the same rows. */
export interface Projection<State, Event> {
  readonly tables: readonly EntityTarget<ObjectLiteral>[];
  project(commit: Commit<State, Event>): RowChange[];
}

export interface Announcement {
  readonly publishedEvent: PublishedEvent;
  readonly data: unknown;
}

export const announce = <M extends PublishedEvent>(
  publishedEvent: M,
  data: z.output<M['data']>,
): Announcement => ({
  publishedEvent,
  data,
});

/** A kind of stream. States are never changed in place, because the cache and its readers share them. */
export interface Aggregate<State = unknown, Event extends TypedEvent = TypedEvent> {
  readonly category: string;
  readonly initial: State;
  evolve(state: State, event: Event): State;
  /** The nth turns an event of schema version n into one of n + 1. New events get the last version. */
  readonly upcasts?: readonly ((event: TypedEvent) => TypedEvent)[];
  readonly projections?: readonly Projection<State, Event>[];
  /** What other services hear of a commit. Pure, so that it can be published again from the log. */
  announce?(commit: Commit<State, Event>): Announcement[];
  /** Whether an announcement is worth repeating, given the stream's latest state. By default it is. */
  stillMatters?(announcement: Announcement, latest: State): boolean;
  /** Whether `parlor repair` keeps an event that was decided on commits since lost. By default it does. */
  outlivesGap?(event: Event): boolean;
  /** For streams that grow without end. The state must be plain JSON; raise `shape` when its shape changes. */
  readonly snapshots?: { readonly every: number; readonly shape: number };
}

export const schemaVersionOf = ({ upcasts = [] }: Aggregate): number => upcasts.length + 1;

export const streamName = ({ category }: Aggregate, id: string): string => {
  if (typeof id !== 'string' || id === '') throw new Error(`A ${category} stream needs an id.`);
  return `${category}:${id}`;
};
