import type { OnApplicationShutdown } from '@nestjs/common';
import type { AiLevel, Hint, Recollection, Review } from '@parlor/card-ai';
import type { Action, Position } from '@parlor/card-rules';
import { effortFor } from './effort';
import { Lane } from './lane';

const MAX_AT_ONCE = { turns: 1000, advice: 8 };

/** Keeps every search off the event loop. Advice has a thread of its own, so no AI turn ever waits for it. */
export class Thinkers implements OnApplicationShutdown {
  private readonly turns: Lane;
  private readonly advice: Lane;

  constructor(script: URL, threads: number) {
    this.turns = new Lane(script, threads, MAX_AT_ONCE.turns);
    this.advice = new Lane(script, 1, MAX_AT_ONCE.advice);
  }

  turn(level: AiLevel, position: Position): Promise<Action[]> {
    const { deadline } = position.view;
    const effort = effortFor(this.turns.backlog, deadline ? Date.parse(deadline) - Date.now() : Infinity);
    return this.turns.run('turn', { level, position, effort }) as Promise<Action[]>;
  }

  hint(position: Position): Promise<Hint> {
    return this.advice.run('hint', position) as Promise<Hint>;
  }

  review(recollection: Recollection): Promise<Review> {
    return this.advice.run('review', recollection) as Promise<Review>;
  }

  async onApplicationShutdown(): Promise<void> {
    await Promise.all([this.turns.close(), this.advice.close()]);
  }
}
