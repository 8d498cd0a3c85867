import { Controller } from '@nestjs/common';
import {
  type Announcement,
  ANNOUNCEMENT_LIMITS,
  type Call,
  getAnnouncements,
  listAnnouncements,
  postAnnouncement,
  Problem,
  type ReplyOf,
  withdrawAnnouncement,
} from '@parlor/contracts';
import { Answers, Pushes } from '@parlor/messaging';
import { Clock, idForCommand, newestFirst } from '@parlor/service-kit';
import { DataSource, MoreThan, type Repository } from 'typeorm';
import { AnnouncementRow } from './announcement.entity';

const present = (row: AnnouncementRow): Announcement => ({
  ...row,
  postedAt: row.postedAt.toISOString(),
  endsAt: row.endsAt.toISOString(),
});

@Controller()
export class AnnouncementsController {
  private readonly table: Repository<AnnouncementRow>;

  constructor(
    dataSource: DataSource,
    private readonly pushes: Pushes,
    private readonly clock: Clock,
  ) {
    this.table = dataSource.getRepository(AnnouncementRow);
  }

  @Answers(getAnnouncements)
  async current(): Promise<ReplyOf<typeof getAnnouncements>> {
    const rows = await this.table.find({
      where: { endsAt: MoreThan(this.clock.date()) },
      order: { postedAt: 'DESC' },
      take: ANNOUNCEMENT_LIMITS.shownAtOnce,
    });
    return { items: rows.map(present) };
  }

  @Answers(listAnnouncements)
  async list({ input }: Call<typeof listAnnouncements>): Promise<ReplyOf<typeof listAnnouncements>> {
    const page = await newestFirst(this.table, {}, ['postedAt', 'id'], input);
    return { ...page, items: page.items.map(present) };
  }

  @Answers(postAnnouncement)
  async post({
    input: { text, tone, minutes, commandId },
  }: Call<typeof postAnnouncement>): Promise<Announcement> {
    const [id, postedAt] = [idForCommand('announcement', commandId), this.clock.date()];
    const endsAt = new Date(postedAt.getTime() + minutes * 60_000);
    await this.table
      .createQueryBuilder()
      .insert()
      .values({ id, text, tone, postedAt, endsAt })
      .orIgnore()
      .execute();
    await this.tellEveryone();
    return present(await this.table.findOneByOrFail({ id }));
  }

  @Answers(withdrawAnnouncement)
  async withdraw({
    input: { id },
  }: Call<typeof withdrawAnnouncement>): Promise<ReplyOf<typeof withdrawAnnouncement>> {
    if (!(await this.table.existsBy({ id })))
      throw new Problem(404, 'announcement_not_found', 'There is no such announcement.');
    const now = this.clock.date();
    await this.table.update({ id, endsAt: MoreThan(now) }, { endsAt: now });
    await this.tellEveryone();
    return {};
  }

  /** The frame holds the list itself, or every client would come asking for it at once. */
  private async tellEveryone(): Promise<void> {
    this.pushes.broadcast({ type: 'announcements', items: (await this.current()).items });
  }
}
