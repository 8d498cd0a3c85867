import { Controller } from '@nestjs/common';
import { type Call, getPresence, type ReplyOf, sendEmote } from '@parlor/contracts';
import { Answers, Pushes } from '@parlor/messaging';
import { Clock } from '@parlor/service-kit';
import { BattleDatabases } from '../databases/battle-databases';
import { SeatRecord } from '../history/seat-record.entity';
import { battleNotFound } from '../play/match';

/** Long enough to say "good game", and too short to follow someone around. */
const FAREWELL_MS = 5 * 60_000;

@Controller()
export class CompanyController {
  constructor(
    private readonly databases: BattleDatabases,
    private readonly pushes: Pushes,
    private readonly clock: Clock,
  ) {}

  @Answers(sendEmote)
  async emote({
    playerId,
    input: { id, emote },
  }: Call<typeof sendEmote>): Promise<ReplyOf<typeof sendEmote>> {
    const { opponentId, isRecent } = await this.opponent(playerId, id);
    if (opponentId && isRecent) this.pushes.frame(opponentId, { type: 'emote', battleId: id, emote });
    return {};
  }

  @Answers(getPresence)
  async presence({ playerId, input }: Call<typeof getPresence>): Promise<ReplyOf<typeof getPresence>> {
    const { opponentId, isRecent } = await this.opponent(playerId, input.id);
    return {
      opponentConnected: isRecent && (opponentId === null || (await this.pushes.isConnected(opponentId))),
    };
  }

  private async opponent(
    playerId: string,
    battleId: string,
  ): Promise<{ opponentId: string | null; isRecent: boolean }> {
    const record = await this.databases.of(battleId).findOneBy(SeatRecord, { battleId, playerId });
    if (!record) throw battleNotFound();
    const { opponentId, endedAt } = record;
    return { opponentId, isRecent: !endedAt || this.clock.now() - endedAt.getTime() < FAREWELL_MS };
  }
}
