import { Controller } from '@nestjs/common';
import { type Call, inspectPlayer, listAccountEvents, type ReplyOf, searchPlayers } from '@parlor/contracts';
import { EventStore } from '@parlor/event-store';
import { Answers } from '@parlor/messaging';
import { pageOf, readCursor } from '@parlor/service-kit';
import { DataSource } from 'typeorm';
import { z } from 'zod';
import { Identity } from '../players/identity.entity';
import { isPresent } from '../players/player';
import { players } from '../players/player.aggregate';
import { ProfileRow } from '../players/profile.entity';
import { playerNotFound } from '../players/refusals';
import { Leaderboard } from '../ranks/leaderboard';
import { Session } from '../sessions/session.entity';
import { statisticsOf } from '../statistics/statistics';
import { foundPlayers, searchFor } from './player-search';

@Controller()
export class InspectionController {
  constructor(
    private readonly store: EventStore,
    private readonly dataSource: DataSource,
    private readonly leaderboard: Leaderboard,
  ) {}

  @Answers(searchPlayers)
  search({ input }: Call<typeof searchPlayers>): Promise<ReplyOf<typeof searchPlayers>> {
    return searchFor(this.dataSource.manager, input);
  }

  @Answers(inspectPlayer)
  async inspect({
    input: { id: playerId },
  }: Call<typeof inspectPlayer>): Promise<ReplyOf<typeof inspectPlayer>> {
    const sql = this.dataSource.manager;
    const [[player], profile, identity, sessions, { rank }] = await Promise.all([
      foundPlayers(sql, [playerId]),
      sql.findOneBy(ProfileRow, { playerId }),
      sql.findOneBy(Identity, { playerId }),
      sql.find(Session, { where: { playerId }, order: { seenAt: 'DESC' } }),
      this.leaderboard.around(playerId, 0),
    ]);
    if (!player || !profile || !identity) throw playerNotFound();
    const apiTokens = sessions.filter(({ apiTokenName }) => apiTokenName !== null).length;
    return {
      ...player,
      banMessage: identity.banMessage,
      rank,
      seenAt: sessions[0]?.seenAt.toISOString() ?? null,
      sessions: sessions.length - apiTokens,
      apiTokens,
      statistics: statisticsOf(profile.tally),
    };
  }

  @Answers(listAccountEvents)
  async history({ input }: Call<typeof listAccountEvents>): Promise<ReplyOf<typeof listAccountEvents>> {
    const streams = this.store.streams(players);
    const { state, version } = await streams.read(input.id);
    if (!isPresent(state)) throw playerNotFound();
    const upTo = Math.min(version, (readCursor(input.cursor, z.int32().min(1)) ?? Infinity) - 1);
    const commits = await streams.between(input.id, Math.max(0, upTo - input.limit - 1), upTo);
    const page = pageOf(commits.toReversed(), input.limit, (commit) => commit.version);
    const items = page.items.flatMap(({ at, events }) =>
      events.map((event) => ({
        at: at.toISOString(),
        type: event.type,
        ...(event.type === 'BattleCounted' && { battleId: event.battleId, ratingChange: event.ratingChange }),
      })),
    );
    return { ...page, items };
  }
}
