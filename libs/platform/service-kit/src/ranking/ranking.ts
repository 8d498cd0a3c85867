import { createHash } from 'node:crypto';

export interface Rated {
  readonly playerId: string;
  readonly rating: number;
}

/** A player's rating as of a version of their stream. Null takes them off the board. */
export interface Standing {
  readonly playerId: string;
  readonly rating: number | null;
  readonly version: number;
}

/** Equal ratings share a rank: one more than the number of players rated higher. */
export interface Place extends Rated {
  readonly rank: number;
}

/** Of the board, which runs from the highest rating down and then by id. */
export interface Span {
  /** It need not be on the board. Without it, the span starts at the top. */
  readonly mark?: Rated | undefined;
  /** How many places up to the mark, itself included. */
  readonly upTo: number;
  readonly after: number;
}

/** Some places, and what the whole board came to at that same instant. */
export interface Excerpt {
  readonly players: number;
  /** The sum of every player's `checksumOf`. */
  readonly checksum: bigint;
  readonly places: Place[];
}

/** A disposable copy of the leaderboard. It may be wrong: its reader checks it against the truth. */
export abstract class Ranking {
  /** Ignores a standing that is no newer than the one it has. Never rejects. */
  abstract record(standing: Standing): Promise<void>;
  /** Gives nothing while the store is out of reach. */
  abstract read(span: Span): Promise<Excerpt | undefined>;
  /** Empties the board and only then reads `batches`, unless another replica is at it. */
  abstract rebuild(batches: AsyncIterable<Standing[]>): Promise<void>;
  abstract close(): void;
}

const CEILING = 2 ** 31;
export const RATING_DIGITS = 10;

/** Keys sort as the board does. Every key of one rating begins with the same digits. */
export const keyOf = ({ playerId, rating }: Rated): string =>
  String(CEILING - rating).padStart(RATING_DIGITS, '0') + playerId;

export const placeOf = (key: string, playersAbove: number): Place => ({
  playerId: key.slice(RATING_DIGITS),
  rating: CEILING - Number(key.slice(0, RATING_DIGITS)),
  rank: playersAbove + 1,
});

/** Sums of these are stored, so it must never change. */
export const checksumOf = ({ playerId, rating }: Omit<Standing, 'version'>): number =>
  rating === null ? 0 : createHash('sha256').update(`${playerId} ${rating}`).digest().readUInt32BE();
