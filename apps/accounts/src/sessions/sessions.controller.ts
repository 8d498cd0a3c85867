import { Controller } from '@nestjs/common';
import { type Call, checkSessions, endSessions, type ReplyOf } from '@parlor/contracts';
import { Answers } from '@parlor/messaging';
import { DataSource } from 'typeorm';
import { Sessions } from './sessions';

@Controller()
export class SessionsController {
  constructor(
    private readonly dataSource: DataSource,
    private readonly sessions: Sessions,
  ) {}

  @Answers(checkSessions)
  check({ input }: Call<typeof checkSessions>): Promise<ReplyOf<typeof checkSessions>> {
    return this.sessions.check(input.ids);
  }

  @Answers(endSessions)
  async end({ playerId, input }: Call<typeof endSessions>): Promise<ReplyOf<typeof endSessions>> {
    await this.sessions.ending((end) => end(this.dataSource.manager, playerId, input));
    return {};
  }
}
