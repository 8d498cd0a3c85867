export interface Rate {
  readonly perSecond: number;
  readonly burst: number;
}

/** However hard a flood was, it is forgiven this long after its end. */
const LONGEST_DEBT_SECONDS = 30;

/** A token bucket that can go into debt. */
export class Bucket {
  private left: number;
  private at = performance.now();

  constructor(private readonly rate: Rate) {
    this.left = rate.burst;
  }

  /** How long until it holds this many. */
  msUntil(tokens: number): number {
    return Math.max(0, ((tokens - this.refill()) * 1000) / this.rate.perSecond);
  }

  /** Gives what is left, which is negative in debt. */
  take(tokens: number): number {
    return (this.left = Math.max(-this.rate.perSecond * LONGEST_DEBT_SECONDS, this.refill() - tokens));
  }

  private refill(): number {
    const [now, { perSecond, burst }] = [performance.now(), this.rate];
    this.left = Math.min(burst, this.left + ((now - this.at) * perSecond) / 1000);
    this.at = now;
    return this.left;
  }
}
