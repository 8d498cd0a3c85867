import { Injectable } from '@nestjs/common';
import { type Challenge, CHALLENGE_LIMITS, FORMER_PLAYER, getNicknames } from '@parlor/contracts';
import { Rpc } from '@parlor/messaging';
import { DataSource, type FindOptionsWhere, MoreThan, type Repository } from 'typeorm';
import { ChallengeRecord } from './challenge-record.entity';
import { challengeNotFound } from './challenges';

export const statusNow = ({ status, expiresAt }: ChallengeRecord): Challenge['status'] =>
  status === 'open' && expiresAt.getTime() <= Date.now() ? 'expired' : status;

/** Reads challenges, and puts today's nicknames to them. */
@Injectable()
export class ChallengeBook {
  readonly records: Repository<ChallengeRecord>;

  constructor(
    dataSource: DataSource,
    private readonly rpc: Rpc,
  ) {
    this.records = dataSource.getRepository(ChallengeRecord);
  }

  async find(id: string): Promise<ChallengeRecord> {
    const record = await this.records.findOneBy({ id });
    if (!record) throw challengeNotFound();
    return record;
  }

  open(...anyOf: FindOptionsWhere<ChallengeRecord>[]): Promise<ChallengeRecord[]> {
    return this.records.find({
      where: anyOf.map((where) => ({ ...where, status: 'open', expiresAt: MoreThan(new Date()) })),
      order: { createdAt: 'DESC' },
      take: CHALLENGE_LIMITS.listed,
    });
  }

  async describe(record: ChallengeRecord): Promise<Challenge> {
    return (await this.describer([record]))(record);
  }

  async describer(records: ChallengeRecord[]): Promise<(record: ChallengeRecord) => Challenge> {
    const playerIds = [
      ...new Set(records.flatMap(({ challengerId, inviteeId }) => [challengerId, inviteeId ?? challengerId])),
    ];
    const names =
      records.length > 0 ? await this.rpc.call(getNicknames, { playerId: null, input: { playerIds } }) : {};
    const party = (id: string): Challenge['challenger'] => ({ id, nickname: names[id] ?? FORMER_PLAYER });
    return (record) => ({
      id: record.id,
      status: statusNow(record),
      challenger: party(record.challengerId),
      invitee: record.inviteeId === null ? null : party(record.inviteeId),
      rematchOf: record.rematchOf,
      createdAt: record.createdAt.toISOString(),
      expiresAt: record.expiresAt.toISOString(),
      battleId: record.battleId,
    });
  }
}
