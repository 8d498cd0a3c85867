import { readFileSync } from 'node:fs';

const SAMPLE_MS = 250;
const MEMORY_MS = 500;

/** Nanoseconds that the main thread has run, and has been ready to run but without a core. */
export interface CoreTimes {
  readonly ran: number;
  readonly waited: number;
}

/** Only Linux tells. */
export function coreTimes(): CoreTimes {
  try {
    const [ran = 0, waited = 0] = readFileSync('/proc/self/schedstat', 'utf8').split(' ').map(Number);
    return { ran, waited };
  } catch {
    return { ran: 0, waited: 0 };
  }
}

/** How many times longer this process has lately waited for a core than it has run. */
export class Crowding {
  private sampledAt = -Infinity;
  private total: CoreTimes = { ran: 0, waited: 0 };
  private lately: CoreTimes = { ran: 0, waited: 0 };

  constructor(private readonly read: () => CoreTimes = coreTimes) {}

  at(now: number): number {
    if (now - this.sampledAt >= SAMPLE_MS) this.sample(now);
    return this.lately.waited / this.lately.ran || 0;
  }

  private sample(now: number): void {
    const [total, kept] = [this.read(), Math.exp((this.sampledAt - now) / MEMORY_MS)];
    const lately = (time: keyof CoreTimes): number =>
      kept * this.lately[time] + total[time] - this.total[time];
    this.lately = { ran: lately('ran'), waited: lately('waited') };
    this.total = total;
    this.sampledAt = now;
  }
}
