import { setTimeout as sleep } from 'node:timers/promises';

/** Where services read the time. This one is real; tests and `parlor demo` use subclasses that they can move. */
export class Clock {
  /** Milliseconds since 1970. */
  now(): number {
    return Date.now();
  }

  date(): Date {
    return new Date(this.now());
  }

  /** Milliseconds from an arbitrary start. It never goes back. */
  monotonic(): number {
    return performance.now();
  }

  /** A pause in background work. */
  sleep(ms: number, options?: { signal?: AbortSignal; ref?: boolean }): Promise<void> {
    return sleep(ms, undefined, options);
  }
}
