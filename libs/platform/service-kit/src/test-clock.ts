import { setImmediate as nextTurn } from 'node:timers/promises';
import { Clock } from '@parlor/event-store';

/**
 * Runs like the real clock, so that commits keep their order, and jumps ahead when a test says so. It skips
 * every pause, so jobs on this clock are ticked and never started.
 */
export class TestClock extends Clock {
  private aheadMs = 0;

  advance(ms: number): void {
    this.aheadMs += ms;
  }

  override now(): number {
    return super.now() + this.aheadMs;
  }

  override monotonic(): number {
    return super.monotonic() + this.aheadMs;
  }

  override sleep(): Promise<void> {
    return nextTurn();
  }
}
