import { overloaded, unavailable } from '@parlor/contracts';
import { Piscina } from 'piscina';

/** A thread with nothing to do ends, and gives its memory back. */
const IDLE_MS = 60_000;

/**
 * Threads that start when needed, behind a bounded queue. The queue is ours, because Piscina's own is not
 * first come, first served, and stalls if its last thread crashes.
 */
export class Lane {
  private readonly pool: Piscina;
  private readonly waiting: (() => void)[] = [];
  private running = 0;
  private closed = false;

  constructor(
    script: URL,
    private readonly threads: number,
    private readonly capacity: number,
  ) {
    this.pool = new Piscina({
      filename: script.href,
      minThreads: 0,
      maxThreads: threads,
      idleTimeout: IDLE_MS,
      recordTiming: false,
      resourceLimits: { maxYoungGenerationSizeMb: 4 },
    });
    // Only an idle thread's error comes here. It fails no job, and the next job starts a new thread.
    this.pool.on('error', () => undefined);
  }

  /** How many jobs a new one would find ahead of it, for each thread. */
  get backlog(): number {
    return Math.floor((this.running + this.waiting.length) / this.threads);
  }

  /** Calls one of the script's exports. */
  async run(name: string, task: unknown): Promise<unknown> {
    if (this.running + this.waiting.length >= this.capacity) throw overloaded();
    if (this.running < this.threads) this.running++;
    else await new Promise<void>((resolve) => this.waiting.push(resolve));
    try {
      if (this.closed) throw unavailable();
      return await this.pool.run(task, { name });
    } catch (error) {
      // A 503 leaves a turn on the bus for another replica; any other error would count towards parking it.
      throw this.closed ? unavailable() : error;
    } finally {
      const next = this.waiting.shift();
      if (next) next();
      else this.running--;
    }
  }

  close(): Promise<void> {
    this.closed = true;
    return this.pool.destroy();
  }
}
