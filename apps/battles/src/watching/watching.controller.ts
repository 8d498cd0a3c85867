import { Controller } from '@nestjs/common';
import { bySeat } from '@parlor/card-rules';
import {
  type Call,
  getPublicBattle,
  getPublicUpdate,
  listLiveBattles,
  Problem,
  type ReplyOf,
} from '@parlor/contracts';
import { Answers, Rpc } from '@parlor/messaging';
import { BattleDatabases } from '../databases/battle-databases';
import { nicknamesOf } from '../history/nicknames';
import type { Match } from '../play/match';
import { Referee } from '../play/referee';
import { LiveBattle } from './live-battle.entity';
import { fixtureOf } from './live-battles.projection';
import { type Spectacle, spectacleOf } from './spectacle';

type Fixture = ReplyOf<typeof listLiveBattles>['items'][number];

@Controller()
export class WatchingController {
  constructor(
    private readonly referee: Referee,
    private readonly databases: BattleDatabases,
    private readonly rpc: Rpc,
  ) {}

  @Answers(listLiveBattles)
  async list({ input, cause }: Call<typeof listLiveBattles>): Promise<ReplyOf<typeof listLiveBattles>> {
    const page = await this.databases.newestFirst(LiveBattle, {}, ['startedAt', 'battleId'], input);
    return { ...page, items: page.items.map(await this.describer(page.items, cause)) };
  }

  @Answers(getPublicBattle)
  async show({ input, cause }: Call<typeof getPublicBattle>): Promise<ReplyOf<typeof getPublicBattle>> {
    const { match, view, log } = await this.spectacle(input.id);
    const fixture = fixtureOf(match);
    return { ...(await this.describer([fixture], cause))(fixture), view, log };
  }

  @Answers(getPublicUpdate)
  async update({ input }: Call<typeof getPublicUpdate>): Promise<ReplyOf<typeof getPublicUpdate>> {
    const { match, view, log } = await this.spectacle(input.id);
    const entries = log.slice(input.after ?? log.length).flatMap((change) => change.entries);
    return { view, log: entries, signalPlayerId: match.seats[0].playerId };
  }

  private async spectacle(id: string): Promise<Spectacle & { match: Match }> {
    const commits = await this.referee.matches.history(id);
    const match = commits.at(-1)?.state;
    if (!match || match.mode === 'ai')
      throw new Problem(404, 'battle_not_found', 'There is no such battle to watch.');
    return { match, ...spectacleOf(match, commits) };
  }

  private async describer(battles: LiveBattle[], cause?: string): Promise<(battle: LiveBattle) => Fixture> {
    const nicknameOf = await nicknamesOf(
      this.rpc,
      battles.flatMap(({ playerIds }) => playerIds),
      cause,
    );
    return ({ battleId, mode, playerIds, ratings, startedAt }) => ({
      battleId,
      mode,
      players: bySeat((seat) => ({
        id: playerIds[seat],
        nickname: nicknameOf(playerIds[seat]),
        rating: ratings?.[seat] ?? null,
      })),
      startedAt: startedAt.toISOString(),
    });
  }
}
