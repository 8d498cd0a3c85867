import { DAY_MS } from '@parlor/formats';
import { bySeat, type BySeat } from '@parlor/card-rules';
import { BATTLE_MODES } from '@parlor/contracts';
import { RATING } from '@parlor/rating-rules';
import { In, MoreThan } from 'typeorm';
import type { BattleDatabases } from '../databases/battle-databases';
import { SeatRecord } from '../history/seat-record.entity';
import { RatingSum } from '../history/tallies.entity';
import type { Pairing } from './start';

/**
 * The entrants' ratings, or nothing if the battle is not to be rated. They come from this service's own
 * results, because `accounts` may not have heard the last one yet, and the floor must be exact.
 */
export async function ratingsAtStake(
  databases: BattleDatabases,
  { mode, entrants }: Pairing,
  now: number,
): Promise<BySeat<number> | undefined> {
  if (!BATTLE_MODES[mode].rated) return undefined;
  const [playerId, opponentId] = bySeat((index) => entrants[index].playerId);
  const endedAt = MoreThan(new Date(now - DAY_MS));
  const meetings = await databases.findBy(SeatRecord, { playerId, opponentId, rated: true, endedAt });
  const counted = meetings.filter(({ outcome }) => outcome?.victoryType !== 'aborted');
  if (counted.length >= RATING.sameOpponentADay) return undefined;
  const sums = await databases.findBy(RatingSum, { playerId: In([playerId, opponentId]) });
  return bySeat((index) => {
    const own = sums.filter((one) => one.playerId === entrants[index].playerId);
    return own.reduce<number>((rating, { change }) => rating + change, RATING.start);
  });
}
