import { Controller } from '@nestjs/common';
import type { Hint, Review } from '@parlor/card-ai';
import {
  BATTLE_MODES,
  type Call,
  describeBattle,
  getHint,
  getPosition,
  getReview,
  Problem,
  recollectBattle,
} from '@parlor/contracts';
import { Answers, Rpc } from '@parlor/messaging';
import { requireKnownRules } from '../thinking/known-rules';
import { Thinkers } from '../thinking/thinkers';

/** Asks `battles` in the caller's name, so advice rests on nothing that the caller could not see. */
@Controller()
export class AdviceController {
  constructor(
    private readonly rpc: Rpc,
    private readonly thinkers: Thinkers,
  ) {}

  @Answers(getHint)
  async hint(call: Call<typeof getHint>): Promise<Hint> {
    const [{ mode }, position] = await Promise.all([
      this.rpc.call(describeBattle, call),
      this.rpc.call(getPosition, call),
    ]);
    const { status, seat, currentSeat } = position.view;
    if (!BATTLE_MODES[mode].againstAi)
      throw new Problem(403, 'hint_not_allowed', 'Hints are only for unrated battles against the AI.');
    if (status === 'ended')
      throw new Problem(422, 'battle_ended', 'This battle has ended. Ask for its review instead.');
    if (currentSeat !== seat) throw new Problem(422, 'not_your_turn', 'Ask for a hint when it is your turn.');
    requireKnownRules(position.view);
    return this.thinkers.hint(position, call);
  }

  @Answers(getReview)
  async review(call: Call<typeof getReview>): Promise<Review> {
    const recollection = await this.rpc.call(recollectBattle, call);
    requireKnownRules(recollection.moments[0]?.view);
    return this.thinkers.review(recollection, call);
  }
}
