import { Controller } from '@nestjs/common';
import { type Call, getMe, getNicknames, Problem, registerGuest, type ReplyOf } from '@parlor/contracts';
import { EventStore } from '@parlor/event-store';
import { Answers } from '@parlor/messaging';
import { idForCommand } from '@parlor/service-kit';
import { DataSource, In } from 'typeorm';
import { guestName } from './guest-name';
import { Identity } from './identity.entity';
import { decideRegistration, players } from './player';
import { Standing } from './standing.entity';

/** Repeating the command yields a token, so its id must not work as a password for long. */
const REPEATABLE_MS = 10 * 60_000;

@Controller()
export class PlayersController {
  constructor(
    private readonly store: EventStore,
    private readonly dataSource: DataSource,
  ) {}

  @Answers(registerGuest)
  async registerGuest({ input }: Call<typeof registerGuest>): Promise<ReplyOf<typeof registerGuest>> {
    const playerId = idForCommand('guest', input.commandId);
    const nickname = input.nickname ?? guestName(playerId);
    const { at, isNew } = await this.store.streams(players).execute(playerId, {
      commandId: 'register',
      creates: true,
      decide: decideRegistration,
      alongside: (sql) => sql.insert(Identity, { playerId, nickname }),
    });
    if (isNew) return { id: playerId, nickname };
    const identity = await this.dataSource.manager.findOneBy(Identity, { playerId });
    if (!identity || Date.now() - at.getTime() > REPEATABLE_MS) {
      throw new Problem(409, 'command_id_used', 'That commandId has been used. Send a new one.');
    }
    return { id: playerId, nickname: identity.nickname };
  }

  @Answers(getMe)
  async me({ playerId }: Call<typeof getMe>): Promise<ReplyOf<typeof getMe>> {
    const { manager } = this.dataSource;
    const [identity, standing] = await Promise.all([
      manager.findOneBy(Identity, { playerId }),
      manager.findOneBy(Standing, { playerId }),
    ]);
    if (!identity || !standing) throw new Problem(401, 'invalid_token', 'This player no longer exists.');
    return { id: playerId, nickname: identity.nickname, rating: standing.rating };
  }

  @Answers(getNicknames)
  async nicknames({ input }: Call<typeof getNicknames>): Promise<Record<string, string>> {
    const found = await this.dataSource.manager.findBy(Identity, { playerId: In(input.playerIds) });
    return Object.fromEntries(found.map(({ playerId, nickname }) => [playerId, nickname]));
  }
}
