import { Controller } from '@nestjs/common';
import {
  type Call,
  describeBattle,
  getNicknames,
  listActiveBattles,
  listFinishedBattles,
  type ReplyOf,
} from '@parlor/contracts';
import { Answers, Rpc } from '@parlor/messaging';
import { newestFirst } from '@parlor/service-kit';
import { DataSource, IsNull, Not, type Repository } from 'typeorm';
import { battleNotFound } from '../play/match';
import { SeatRecord } from './seat-record.entity';

type Listed = ReplyOf<typeof describeBattle>;

const capitalised = (word: string): string => word.charAt(0).toUpperCase() + word.slice(1);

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
  async finished({
    playerId,
    input,
  }: Call<typeof listFinishedBattles>): Promise<ReplyOf<typeof listFinishedBattles>> {
    const page = await newestFirst(
      this.records,
      { playerId, endedAt: Not(IsNull()) },
      ['endedAt', 'battleId'],
      input,
    );
    const describe = await this.describer(page.items);
    const items = page.items.flatMap((record) => {
      const { outcome, endedAt } = record;
      return outcome && endedAt ? [{ ...describe(record), ...outcome, endedAt: endedAt.toISOString() }] : [];
    });
    return { ...page, items };
  }

  @Answers(listActiveBattles)
  async active({
    playerId,
    input,
  }: Call<typeof listActiveBattles>): Promise<ReplyOf<typeof listActiveBattles>> {
    const page = await newestFirst(
      this.records,
      { playerId, endedAt: IsNull() },
      ['startedAt', 'battleId'],
      input,
    );
    return { ...page, items: page.items.map(await this.describer(page.items)) };
  }

  @Answers(describeBattle)
  async describe({ playerId, input }: Call<typeof describeBattle>): Promise<Listed> {
    const record = await this.records.findOneBy({ battleId: input.id, playerId });
    if (!record) throw battleNotFound();
    return (await this.describer([record]))(record);
  }

  /** Names are asked for on each read, so that none outlives its account here. */
  private async describer(records: SeatRecord[]): Promise<(record: SeatRecord) => Listed> {
    const playerIds = [...new Set(records.flatMap(({ opponentId }) => opponentId ?? []))];
    const names =
      playerIds.length > 0 ? await this.rpc.call(getNicknames, { playerId: null, input: { playerIds } }) : {};
    return ({ battleId, mode, opponentId, opponentAi, startedAt }) => ({
      battleId,
      mode,
      opponentAi,
      opponentName: opponentAi
        ? `${capitalised(opponentAi)} AI`
        : (names[opponentId ?? ''] ?? 'A former player'),
      startedAt: startedAt.toISOString(),
    });
  }
}
