import { bySeat, type BySeat, RULESET } from '@parlor/card-rules';
import { type EntityManager, In, MoreThan } from 'typeorm';
import { SeatRecord } from '../history/seat-record.entity';
import { RatingSum } from '../history/tallies.entity';
import type { Pairing } from './start';

const DAY_MS = 86_400_000;

/**
 * The entrants' ratings, or nothing if the battle is not to be rated. They come from this service's own
 * results, because `accounts` may not have heard the last one yet, and the floor must be exact.
 */
export async function ratingsAtStake(
  sql: EntityManager,
  { mode, entrants }: Pairing,
): Promise<BySeat<number> | undefined> {
  if (mode !== 'ranked') return undefined;
  const [playerId, opponentId] = bySeat((index) => entrants[index].playerId);
  const endedAt = MoreThan(new Date(Date.now() - DAY_MS));
  const meetings = await sql.findBy(SeatRecord, { playerId, opponentId, rated: true, endedAt });
  const counted = meetings.filter(({ outcome }) => outcome?.victoryType !== 'aborted');
  if (counted.length >= RULESET.rating.sameOpponentADay) return undefined;
  const sums = await sql.findBy(RatingSum, { playerId: In([playerId, opponentId]) });
  return bySeat((index) => {
    const sum = sums.find((one) => one.playerId === entrants[index].playerId);
    return RULESET.rating.start + (sum?.change ?? 0);
  });
}
