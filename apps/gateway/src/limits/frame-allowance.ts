const BURST = 200;
const PER_SECOND = 50;

/** One socket's token bucket. It is in memory, because a trip to Redis would cost more than the move. */
export class FrameAllowance {
  private left = BURST;
  private at = performance.now();

  /** `flood` is a client that ignores being told to slow down. */
  spend(): 'allowed' | 'too fast' | 'flood' {
    const now = performance.now();
    this.left = Math.min(BURST, this.left + ((now - this.at) * PER_SECOND) / 1000) - 1;
    this.at = now;
    if (this.left >= 0) return 'allowed';
    return this.left < -BURST ? 'flood' : 'too fast';
  }
}
