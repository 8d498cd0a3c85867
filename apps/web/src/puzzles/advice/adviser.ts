import { SHARED_LEVEL_LIMITS } from '@parlor/contracts';
import type { Play } from '@parlor/puzzle-rules';
import type { Advice } from '@parlor/puzzle-solver';

/** `failed` means that the worker could not be loaded, or ran out of memory. */
export type Answer = Advice | { readonly status: 'failed' };

/** Asks a worker about one position at a time. Only the latest question is ever answered. */
export class Adviser {
  private worker: Worker | undefined;
  private running: Play | undefined;
  private latest: Play | undefined;

  constructor(
    private readonly startWorker: () => Worker,
    private readonly onAnswer: (play: Play, answer: Answer) => void,
  ) {}

  ask(play: Play): void {
    this.latest = play;
    if (this.running) return;
    this.running = play;
    this.worker ??= this.startWorker();
    this.worker.onmessage = ({ data }: MessageEvent<Advice>) => this.finish(play, data);
    this.worker.onerror = () => {
      this.close();
      this.finish(play, { status: 'failed' });
    };
    this.worker.postMessage({ play, budget: SHARED_LEVEL_LIMITS.budget });
  }

  close(): void {
    this.worker?.terminate();
    this.worker = this.running = undefined;
  }

  private finish(play: Play, answer: Answer): void {
    this.running = undefined;
    if (this.latest && this.latest !== play) this.ask(this.latest);
    else this.onAnswer(play, answer);
  }
}
