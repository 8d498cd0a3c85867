import { setTimeout as sleep } from 'node:timers/promises';
import { Problem } from '@parlor/contracts';
import { isOutage } from '@parlor/event-store';
import type { Log } from './log';

/** Background work. It begins once every service in the process is up, and a job never overlaps itself. */
export class Jobs {
  private readonly stopping = new AbortController();
  private readonly planned: (() => Promise<void>)[] = [];
  private running: Promise<void>[] = [];

  constructor(private readonly log: Log) {}

  every(intervalMs: number, job: string, work: (stopping: AbortSignal) => Promise<unknown>): void {
    const { signal } = this.stopping;
    this.planned.push(async () => {
      let failing = false;
      while (!signal.aborted) {
        try {
          await work(signal);
          failing = false;
        } catch (err) {
          const level = isOutage(err) || err instanceof Problem ? 'warn' : 'error';
          if (!failing && !signal.aborted)
            this.log[level]({ err, job }, 'A job failed, and will keep trying');
          failing = true;
        }
        await sleep(intervalMs, undefined, { signal }).catch(() => undefined);
      }
    });
  }

  start(): void {
    this.running = this.planned.map((run) => run());
  }

  async stop(): Promise<void> {
    this.stopping.abort();
    await Promise.all(this.running);
  }
}
