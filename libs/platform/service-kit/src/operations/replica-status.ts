import { randomUUID } from 'node:crypto';
import { hostname } from 'node:os';
import { type ServiceName, unavailable } from '@parlor/contracts';
import type { Bus, Stop } from '@parlor/messaging';

const SUBJECT = 'parlor.muster';
const SHORTEST_MS = 250;
const LONGEST_MS = 2000;
const LOOK_EVERY_MS = 50;

/** What a replica knows from its memory alone. */
interface Figures {
  readonly sockets?: number;
  /** See `sketchOf` in the gateway. */
  readonly players?: number[];
  readonly movesPerSecond?: number;
}

export interface ReplicaReport extends Figures {
  readonly service: ServiceName;
  readonly id: string;
  readonly host: string;
  readonly startedAt: string;
  readonly memoryBytes: number;
}

/** Replicas answer for themselves when asked, so nothing goes stale, and nothing is spent while nobody looks. */
export class ReplicaStatus {
  /** A service sets this to add figures to its report. */
  figures = (): Figures => ({});

  constructor(
    private readonly bus: Bus,
    private readonly service: ServiceName,
    private readonly replica: string,
  ) {}

  report(): Stop {
    const self = {
      service: this.service,
      id: this.replica,
      host: hostname(),
      startedAt: new Date().toISOString(),
    };
    return this.bus.subscribe(SUBJECT, (_text, _subject, replyTo) => {
      const report: ReplicaReport = { ...self, memoryBytes: process.memoryUsage.rss(), ...this.figures() };
      if (replyTo) this.bus.publish(replyTo, JSON.stringify(report));
    });
  }

  /** Nobody knows how many replicas there are, so it listens for a moment, and longer while one is missed. */
  collect(isComplete: (reports: ReplicaReport[]) => boolean): Promise<ReplicaReport[]> {
    return new Promise((resolve) => {
      if (!this.bus.connected) throw unavailable();
      const [inbox, reports] = [`parlor.inbox.${randomUUID()}`, [] as ReplicaReport[]];
      const stop = this.bus.subscribe(
        inbox,
        (text) => text && reports.push(JSON.parse(text) as ReplicaReport),
      );
      let waited = 0;
      const timer = setInterval(() => {
        waited += LOOK_EVERY_MS;
        if (waited < (isComplete(reports) ? SHORTEST_MS : LONGEST_MS)) return;
        clearInterval(timer);
        stop();
        resolve([...reports]);
      }, LOOK_EVERY_MS);
      this.bus.publish(SUBJECT, '', inbox);
    });
  }
}
