import { Controller } from '@nestjs/common';
import type { Action, BattleView } from '@parlor/card-rules';
import { act, aiPlayerId, aiToMove, getPosition, type Heard, Problem } from '@parlor/contracts';
import { Hears, Rpc } from '@parlor/messaging';
import { requireKnownRules } from '../thinking/known-rules';
import { Thinkers } from '../thinking/thinkers';

const isToMove = ({ status, seat, currentSeat }: BattleView): boolean =>
  status === 'active' && currentSeat === seat;

/** Plays an AI's turn through the same calls as any player, so it knows only what its seat may see. */
@Controller()
export class AiToMoveHandler {
  constructor(
    private readonly rpc: Rpc,
    private readonly thinkers: Thinkers,
  ) {}

  /** Starts from wherever the battle stands, so a repeat does nothing and another replica can finish a turn. */
  @Hears(aiToMove)
  async playTurn({ data: { battleId, level, opponentId } }: Heard<typeof aiToMove>): Promise<void> {
    const playerId = aiPlayerId(level);
    const against = { playerId: opponentId ?? battleId };
    for (;;) {
      const position = await this.rpc.call(getPosition, { playerId, input: { id: battleId } });
      if (!isToMove(position.view)) return;
      requireKnownRules(position.view);
      const view = await this.carryOut(
        await this.thinkers.turn(level, position, against),
        position.view,
        playerId,
      );
      if (!isToMove(view)) return;
    }
  }

  /** Stops early if the battle has changed under the plan, and returns the last view that it had. */
  private async carryOut(actions: Action[], from: BattleView, playerId: string): Promise<BattleView> {
    let view = from;
    try {
      for (const action of actions)
        view = await this.rpc.call(act, {
          playerId,
          input: { id: view.id, expectedVersion: view.version, action },
        });
    } catch (error) {
      if (!(error instanceof Problem && error.code === 'stale_version')) throw error;
    }
    return view;
  }
}
