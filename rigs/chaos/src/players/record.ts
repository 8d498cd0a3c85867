import type { Endpoint, InputOf, ProblemBody, ReplyOf } from '@parlor/contracts';

/** One thing that a client was told. */
export interface Told {
  readonly playerId: string;
  /** An endpoint's name, or `socket`. */
  readonly by: string;
  /** The request or the action frame that it answers, if any. */
  readonly asked?: unknown;
  readonly reply?: unknown;
  readonly refusal?: ProblemBody;
}

export const SOCKET = 'socket';

export interface Answered<E extends Endpoint> {
  readonly playerId: string;
  readonly asked: InputOf<E>;
  readonly reply: ReplyOf<E>;
}

export const answersTo = <E extends Endpoint>(record: readonly Told[], { name }: E): Answered<E>[] =>
  record.filter(({ by, reply }) => by === name && reply) as unknown as Answered<E>[];
