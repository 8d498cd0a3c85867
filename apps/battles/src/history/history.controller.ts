import { Controller } from '@nestjs/common';
import {
  type Call,
  describeBattle,
  getHeadToHead,
  type InputOf,
  listActiveBattles,
  listFinishedBattles,
  listPlayerBattles,
  type ReplyOf,
} from '@parlor/contracts';
import { Answers, Rpc } from '@parlor/messaging';
import { newestFirst } from '@parlor/service-kit';
import { DataSource, type FindOptionsWhere, In, IsNull, Not, type Repository } from 'typeorm';
import { battleNotFound } from '../play/match';
import { aiName, nicknamesOf } from './nicknames';
import { SeatRecord } from './seat-record.entity';
import { HeadToHead } from './tallies.entity';

type Listed = ReplyOf<typeof listActiveBattles>['items'][number];
type Finished = ReplyOf<typeof listFinishedBattles>;

@Controller()
export class HistoryController {
  private readonly records: Repository<SeatRecord>;

  constructor(
    dataSource: DataSource,
    private readonly rpc: Rpc,
  ) {
    this.records = dataSource.getRepository(SeatRecord);
  }

  @Answers(listFinishedBattles)
  own({ playerId, input, cause }: Call<typeof listFinishedBattles>): Promise<Finished> {
    return this.finished({ playerId }, input, cause);
  }

  @Answers(listPlayerBattles)
  inPublic({ input, cause }: Call<typeof listPlayerBattles>): Promise<Finished> {
    return this.finished({ playerId: input.id, mode: In(['ranked', 'casual']) }, input, cause);
  }

  @Answers(getHeadToHead)
  async headToHead({ playerId, input }: Call<typeof getHeadToHead>): Promise<ReplyOf<typeof getHeadToHead>> {
    const score = await this.records.manager.findOneBy(HeadToHead, { playerId, opponentId: input.id });
    return { wins: score?.wins ?? 0, losses: score?.losses ?? 0, draws: score?.draws ?? 0 };
  }

  @Answers(listActiveBattles)
  async active({
    playerId,
    input,
    cause,
  }: Call<typeof listActiveBattles>): Promise<ReplyOf<typeof listActiveBattles>> {
    const page = await newestFirst(
      this.records,
      { playerId, endedAt: IsNull() },
      ['startedAt', 'battleId'],
      input,
    );
    return { ...page, items: page.items.map(await this.describer(page.items, cause)) };
  }

  @Answers(describeBattle)
  async describe({
    playerId,
    input,
    cause,
  }: Call<typeof describeBattle>): Promise<ReplyOf<typeof describeBattle>> {
    const record = await this.records.findOneBy({ battleId: input.id, playerId });
    if (!record) throw battleNotFound();
    const listed = (await this.describer([record], cause))(record);
    return {
      ...listed,
      deckId: record.deckId,
      ended: record.outcome !== null,
      ratingChange: record.outcome?.ratingChange ?? 0,
    };
  }

  private async finished(
    where: FindOptionsWhere<SeatRecord>,
    paging: InputOf<typeof listFinishedBattles>,
    cause?: string,
  ): Promise<Finished> {
    const page = await newestFirst(
      this.records,
      { ...where, endedAt: Not(IsNull()) },
      ['endedAt', 'battleId'],
      paging,
    );
    const describe = await this.describer(page.items, cause);
    const items = page.items.flatMap((record) => {
      const { outcome, endedAt } = record;
      return outcome && endedAt ? [{ ...describe(record), ...outcome, endedAt: endedAt.toISOString() }] : [];
    });
    return { ...page, items };
  }

  private async describer(records: SeatRecord[], cause?: string): Promise<(record: SeatRecord) => Listed> {
    const nicknameOf = await nicknamesOf(
      this.rpc,
      records.flatMap(({ opponentId }) => opponentId ?? []),
      cause,
    );
    return ({ battleId, mode, seat, rated, opponentId, opponentAi, startedAt }) => ({
      battleId,
      mode,
      seat,
      rated,
      opponentId,
      opponentAi,
      opponentName: opponentAi ? aiName(opponentAi) : nicknameOf(opponentId ?? ''),
      startedAt: startedAt.toISOString(),
    });
  }
}
