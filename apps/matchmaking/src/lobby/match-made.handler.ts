import { Controller } from '@nestjs/common';
import { type Heard, matchMade } from '@parlor/contracts';
import { Hears, Pushes } from '@parlor/messaging';
import { Lobby } from './lobby';

/** The pairing and this event commit together, so a battle starts even if its matcher dies at once. */
@Controller()
export class MatchMadeHandler {
  constructor(
    private readonly lobby: Lobby,
    private readonly pushes: Pushes,
  ) {}

  @Hears(matchMade)
  async start({ data: { battleId, playerIds } }: Heard<typeof matchMade>): Promise<void> {
    const { pairing } = await this.lobby.settled(playerIds[0]);
    if (pairing?.id !== battleId) return;
    for (const playerId of playerIds) this.pushes.frame(playerId, { type: 'matched', battleId });
  }
}
