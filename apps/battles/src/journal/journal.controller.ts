import { Controller } from '@nestjs/common';
import { type Call, deleteJournalEntry, listJournal, type ReplyOf } from '@parlor/contracts';
import { Answers } from '@parlor/messaging';
import { BattleDatabases } from '../databases/battle-databases';
import { JournalEntry } from './journal-entry.entity';

@Controller()
export class JournalController {
  constructor(private readonly databases: BattleDatabases) {}

  @Answers(listJournal)
  async list({ playerId, input }: Call<typeof listJournal>): Promise<ReplyOf<typeof listJournal>> {
    const page = await this.databases.newestFirst(JournalEntry, { playerId }, ['writtenAt', 'id'], input);
    const items = page.items.map(({ id, battleId, cardId, answer, writtenAt }) => ({
      id,
      battleId,
      cardId,
      answer,
      writtenAt: writtenAt.toISOString(),
    }));
    return { ...page, items };
  }

  @Answers(deleteJournalEntry)
  async delete({
    playerId,
    input,
  }: Call<typeof deleteJournalEntry>): Promise<ReplyOf<typeof deleteJournalEntry>> {
    for (const sql of this.databases.all) await sql.delete(JournalEntry, { id: input.id, playerId });
    return {};
  }
}
