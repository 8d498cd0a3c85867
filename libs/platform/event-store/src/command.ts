import type { EntityManager } from 'typeorm';
import type { Commit } from './aggregate';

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
