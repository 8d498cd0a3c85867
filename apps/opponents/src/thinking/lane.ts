import { callerGone, overloaded, unavailable } from '@parlor/contracts';
import { Piscina } from 'piscina';
import { FairQueue } from './fair-queue';

/** A thread with nothing to do ends, and gives its memory back. */
const IDLE_MS = 60_000;

/** Whom a job is for. */
export interface Asker {
  readonly playerId: string;
  readonly signal?: AbortSignal | undefined;
}

export interface Capacity {
  readonly all: number;
  readonly eachPlayer: number;
}

/**
 * Threads that start when needed, behind a bounded queue in which players take turns. The queue is ours,
 * because Piscina's own keeps no order, and stalls if its last thread crashes.
 */
export class Lane {
  private readonly pool: Piscina;
  private readonly waiting = new FairQueue<() => void>();
  private readonly jobsOf = new Map<string, number>();
  private jobs = 0;
  private running = 0;
  private closed = false;

  constructor(
    script: URL,
    private readonly threads: number,
    private readonly capacity: Capacity,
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

  /** How many jobs a player's new one would find ahead of it, for each thread: their own, and one of each other's. */
  backlogFor(playerId: string): number {
    const own = this.jobsOf.get(playerId) ?? 0;
    return Math.floor((own + this.jobsOf.size - Math.sign(own)) / this.threads);
  }

  /** Calls one of the script's exports, unless the asker leaves while it waits. */
  async run(name: string, task: unknown, asker: Asker): Promise<unknown> {
    const { playerId, signal } = asker;
    if (signal?.aborted) throw callerGone();
    const { all, eachPlayer } = this.capacity;
    if (this.jobs >= all || (this.jobsOf.get(playerId) ?? 0) >= eachPlayer) throw overloaded();
    this.count(playerId, 1);
    try {
      if (this.running < this.threads) this.running++;
      else await this.waitForThread(asker);
      return await this.runOnThread(name, task);
    } finally {
      this.count(playerId, -1);
    }
  }

  close(): Promise<void> {
    this.closed = true;
    return this.pool.destroy();
  }

  private waitForThread({ playerId, signal }: Asker): Promise<void> {
    return new Promise((resolve, reject) => {
      this.waiting.add(playerId, resolve);
      signal?.addEventListener('abort', () => this.waiting.remove(playerId, resolve) && reject(callerGone()));
    });
  }

  private async runOnThread(name: string, task: unknown): Promise<unknown> {
    try {
      if (this.closed) throw unavailable();
      return await this.pool.run(task, { name });
    } catch (error) {
      // A 503 leaves a turn on the bus for another replica; any other error would count towards parking it.
      throw this.closed ? unavailable() : error;
    } finally {
      const next = this.waiting.next();
      if (next) next();
      else this.running--;
    }
  }

  private count(playerId: string, change: number): void {
    const own = (this.jobsOf.get(playerId) ?? 0) + change;
    this.jobs += change;
    if (own > 0) this.jobsOf.set(playerId, own);
    else this.jobsOf.delete(playerId);
  }
}
