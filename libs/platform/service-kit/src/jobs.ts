import { Problem } from '@parlor/contracts';
import { Clock } from '@parlor/event-store';
import type { Log } from './log';
import { willPass } from './will-pass';

interface Job {
  readonly name: string;
  readonly intervalMs: number;
  readonly work: (stopping: AbortSignal) => Promise<unknown>;
  current?: Promise<unknown>;
}

/** Background work. It begins once every service in the process is up, and a job never overlaps itself. */
export class Jobs {
  private readonly stopping = new AbortController();
  private readonly planned: Job[] = [];
  private repeating: Promise<void>[] = [];

  constructor(
    private readonly log: Log,
    private readonly clock = new Clock(),
  ) {}

  every(intervalMs: number, name: string, work: Job['work']): void {
    this.planned.push({ name, intervalMs, work });
  }

  has(name: string): boolean {
    return this.planned.some((job) => job.name === name);
  }

  start(): void {
    this.repeating = this.planned.map((job) => this.repeat(job));
  }

  /**
   * For tests, in place of `start`: runs the jobs of this name, or all, once and in order. A job that is under
   * way is awaited instead. Rejects if one fails.
   */
  async tick(name?: string): Promise<void> {
    for (const job of this.planned) if (name === undefined || job.name === name) await this.run(job);
  }

  async stop(): Promise<void> {
    this.stopping.abort();
    await Promise.allSettled([...this.repeating, ...this.planned.map(({ current }) => current)]);
  }

  private run(job: Job): Promise<unknown> {
    return (job.current ??= job.work(this.stopping.signal).finally(() => (job.current = undefined)));
  }

  private async repeat(job: Job): Promise<void> {
    const { signal } = this.stopping;
    let failing = false;
    while (!signal.aborted) {
      try {
        await this.run(job);
        failing = false;
      } catch (err) {
        const level = willPass(err) || err instanceof Problem ? 'warn' : 'error';
        if (!failing && !signal.aborted)
          this.log[level]({ err, job: job.name }, 'A job failed, and will keep trying');
        failing = true;
      }
      await this.clock.sleep(job.intervalMs, { signal }).catch(() => undefined);
    }
  }
}
