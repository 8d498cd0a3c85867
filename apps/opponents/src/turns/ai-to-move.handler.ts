import { Controller } from '@nestjs/common';
import { type AiLevel, chooseAction, seededRandom } from '@parlor/card-ai';
import { rulesFor } from '@parlor/card-catalog';
import type { BattleView } from '@parlor/card-rules';
import { act, aiPlayerId, aiToMove, getBattle, type Heard, Problem } from '@parlor/contracts';
import { Hears, Rpc } from '@parlor/messaging';

/** Plays an AI's turn through the same calls as any player, so it knows only what its seat may see. */
@Controller()
export class AiToMoveHandler {
  constructor(private readonly rpc: Rpc) {}

  /** Starts from wherever the battle stands, so a repeat does nothing and another replica can finish a turn. */
  @Hears(aiToMove)
  async playTurn({ data: { battleId, level } }: Heard<typeof aiToMove>): Promise<void> {
    let view = await this.look(battleId, level);
    while (view.status === 'active' && view.currentSeat === view.seat) view = await this.move(view, level);
  }

  private look(id: string, level: AiLevel): Promise<BattleView> {
    return this.rpc.call(getBattle, { playerId: aiPlayerId(level), input: { id } });
  }

  private async move(view: BattleView, level: AiLevel): Promise<BattleView> {
    const { id, version } = view;
    const action = chooseAction(level, view, rulesFor(view), seededRandom(`${id}/${version}`));
    try {
      return await this.rpc.call(act, {
        playerId: aiPlayerId(level),
        input: { id, expectedVersion: version, action },
      });
    } catch (error) {
      if (error instanceof Problem && error.code === 'stale_version') return this.look(id, level);
      throw error;
    }
  }
}
