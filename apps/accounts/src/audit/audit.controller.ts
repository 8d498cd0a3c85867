import { Controller } from '@nestjs/common';
import {
  type AuditEntry,
  type Call,
  FORMER_PLAYER,
  listAuditLog,
  openAuditEntry,
  type ReplyOf,
  settleAuditEntry,
  takeDownAnyLevel,
  takeDownCustomCard,
} from '@parlor/contracts';
import { Answers } from '@parlor/messaging';
import { Clock, newestFirst } from '@parlor/service-kit';
import { DataSource, In, Not } from 'typeorm';
import { Identity } from '../players/identity.entity';
import { Revocations } from '../revocations/revocations';
import { AuditRow } from './audit.entity';
import { nameKeysOf, noteMentions, withoutWriting } from './mentions';

/** Other services do these, so accounts learns of them here. */
const TAKEDOWNS = {
  [takeDownAnyLevel.name]: 'levelTakenDown',
  [takeDownCustomCard.name]: 'cardTakenDown',
} as const;

@Controller()
export class AuditController {
  constructor(
    private readonly dataSource: DataSource,
    private readonly revocations: Revocations,
    private readonly clock: Clock,
  ) {}

  @Answers(openAuditEntry)
  open({ input }: Call<typeof openAuditEntry>): Promise<ReplyOf<typeof openAuditEntry>> {
    const { id, playerId } = input;
    return this.dataSource.transaction(async (sql) => {
      await sql.query('SELECT pg_advisory_xact_lock(hashtextextended($1, 0))', [`accounts.audit.${id}`]);
      const begun = { at: this.clock.date(), outcome: 'unknown', refusal: null } as const;
      const earlier = (await sql.findOneBy(AuditRow, { id }))?.outcome ?? null;
      if (earlier === 'refused') await sql.update(AuditRow, { id }, begun);
      if (earlier) return { earlier };

      const targetKeys = playerId ? await nameKeysOf(sql, playerId) : [];
      const isGone = playerId !== null && targetKeys.length === 0;
      const entry = { ...input, ...begun, ...(isGone && withoutWriting(input)) };
      await sql.insert(AuditRow, entry);
      if (!isGone) await noteMentions(sql, entry, targetKeys);
      return { earlier };
    });
  }

  @Answers(settleAuditEntry)
  async settle({
    input: { id, refusal },
  }: Call<typeof settleAuditEntry>): Promise<ReplyOf<typeof settleAuditEntry>> {
    const outcome = refusal === null ? 'done' : 'refused';
    await this.revocations.recording((note) =>
      this.dataSource.transaction(async (sql) => {
        const { affected } = await sql.update(AuditRow, { id, outcome: Not('done') }, { outcome, refusal });
        if (!affected || outcome !== 'done') return;
        const { action, targetId } = await sql.findOneByOrFail(AuditRow, { id });
        const type = TAKEDOWNS[action];
        if (type && targetId) await note(sql, { type, targetId });
      }),
    );
    return {};
  }

  @Answers(listAuditLog)
  async list({ input }: Call<typeof listAuditLog>): Promise<ReplyOf<typeof listAuditLog>> {
    const { admin, action, targetId } = input;
    const where = { ...(admin && { admin }), ...(action && { action }), ...(targetId && { targetId }) };
    const page = await newestFirst(this.dataSource.getRepository(AuditRow), where, ['at', 'id'], input);
    const identities = await this.dataSource.manager.findBy(Identity, {
      playerId: In(page.items.flatMap(({ playerId }) => playerId ?? [])),
    });
    const nicknames = new Map(identities.map(({ playerId, nickname }) => [playerId, nickname]));
    const items = page.items.map(({ playerId, at, details, ...entry }): AuditEntry => ({
      ...entry,
      at: at.toISOString(),
      details: { ...details },
      player: playerId ? { id: playerId, nickname: nicknames.get(playerId) ?? FORMER_PLAYER } : null,
    }));
    return { ...page, items };
  }
}
