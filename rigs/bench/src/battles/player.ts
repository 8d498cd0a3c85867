import type { Action } from '@parlor/card-rules';

const PREFERENCE = ['answerReflection', 'playCard', 'discardCard', 'endTurn'];

/** Decides when a player who may move does so. `dueAt` is when the wait for its confirmation begins. */
export type Pace = (move: (dueAt: number) => void) => void;

export const atOnce: Pace = (move) => move(performance.now());

export const afterPause =
  (pauseMs: () => number): Pace =>
  (move) =>
    setTimeout(atOnce, pauseMs(), move);

/** A quick person takes one to three seconds over each action. */
export const humanPace = (): number => 1000 + 2000 * Math.random();

/** All that a player needs of a view. Only the seat to move is sent `legalActions` that it would choose. */
export interface Sight {
  readonly version: number;
  readonly status: string;
  readonly legalActions: readonly Action[];
}

/** Plays with next to no thought, so that the servers get the machine. Each server is reached by a subclass. */
export abstract class Player {
  pace = atOnce;
  /** Called with the wait for each action's confirmation. */
  onConfirmed: (ms: number) => void = () => undefined;
  /** If set, an action refused for overload is tried again. Otherwise any refusal fails the benchmark. */
  onShed: ((ms: number) => void) | undefined;
  /** If set, a request that timed out is sent again as it was, as a client or a matchmaker would. */
  onTimedOut: (() => void) | undefined;
  private sight: Sight | undefined;
  private dueAt: number | undefined;
  private sentAt = 0;
  private battle: { resolve: () => void; reject: (error: Error) => void } | undefined;

  protected abstract act(action: Action, expectedVersion: number): void;

  protected untilEnded(): Promise<void> {
    this.sight = undefined;
    return new Promise((resolve, reject) => (this.battle = { resolve, reject }));
  }

  protected see(sight: Sight): void {
    if (sight.version <= (this.sight?.version ?? 0)) return;
    this.sight = sight;
    if (this.dueAt !== undefined) this.onConfirmed(performance.now() - this.dueAt);
    this.dueAt = undefined;
    if (sight.status === 'ended') this.battle?.resolve();
    else this.move(sight);
  }

  protected shed(error: Error): void {
    if (!this.onShed || !this.sight || this.dueAt === undefined) return this.fail(error);
    this.onShed(performance.now() - this.sentAt);
    this.dueAt = undefined;
    this.move(this.sight);
  }

  protected fail(error: Error): void {
    this.battle?.reject(error);
  }

  private move({ version, legalActions }: Sight): void {
    for (const type of PREFERENCE) {
      const action = legalActions.find((legal) => legal.type === type);
      if (!action) continue;
      return this.pace((dueAt) => {
        [this.dueAt, this.sentAt] = [dueAt, performance.now()];
        this.act(action, version);
      });
    }
  }
}
