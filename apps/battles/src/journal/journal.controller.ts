import { Controller } from '@nestjs/common';
import { type Call, deleteJournalEntry, listJournal, type ReplyOf } from '@parlor/contracts';
import { Answers } from '@parlor/messaging';
import { newestFirst } from '@parlor/service-kit';
import { DataSource } from 'typeorm';
import { JournalEntry } from './journal-entry.entity';

@Controller()
export class JournalController {
  constructor(private readonly dataSource: DataSource) {}

  @Answers(listJournal)
  async list({ playerId, input }: Call<typeof listJournal>): Promise<ReplyOf<typeof listJournal>> {
    const page = await newestFirst(
      this.dataSource.getRepository(JournalEntry),
      { playerId },
      ['writtenAt', 'id'],
      input,
    );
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
    await this.dataSource.manager.delete(JournalEntry, { id: input.id, playerId });
    return {};
  }
}
