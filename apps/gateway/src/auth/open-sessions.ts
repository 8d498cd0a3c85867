import { Injectable, type OnModuleDestroy } from '@nestjs/common';
import { checkSessions, MAX_SESSION_CHECKS, Problem } from '@parlor/contracts';
import { Pushes, Rpc, type Stop } from '@parlor/messaging';
import { Jobs } from '@parlor/service-kit';
import { LRUCache } from 'lru-cache';

const MAX_REMEMBERED = 100_000;
/** The longest that an ended or banned session goes on working on a replica that missed the broadcast. */
const TRUST_MS = 30_000;

type Refusal = Problem | undefined;

const signedOut = (): Problem => new Problem(401, 'invalid_token', 'This session has ended. Sign in again.');

/** Which sessions work. Accounts knows, and broadcasts each change; this remembers its answers briefly. */
@Injectable()
export class OpenSessions implements OnModuleDestroy {
  private readonly known = new LRUCache<string, Promise<Refusal>>({
    maxSize: MAX_REMEMBERED,
    sizeCalculation: () => 1,
    ttl: TRUST_MS,
  });
  private readonly watchers = new Map<string, Set<(refusal: Problem) => void>>();
  private readonly subscriptions: Stop[];

  constructor(
    private readonly rpc: Rpc,
    pushes: Pushes,
    jobs: Jobs,
  ) {
    this.subscriptions = [
      pushes.onSessionsEnded((ids) => ids.forEach((id) => this.refuse(id, signedOut()))),
      pushes.onSessionsBarred((ids, refusal) =>
        ids.forEach((id) => (refusal ? this.refuse(id, Problem.from(refusal)) : this.known.delete(id))),
      ),
    ];
    jobs.every(TRUST_MS, 'session checks', () => this.checkWatched());
  }

  onModuleDestroy(): void {
    for (const stop of this.subscriptions) stop();
  }

  /** Why the session does not work, if it does not. */
  async refusalOf(sessionId: string): Promise<Refusal> {
    const refusal = await (this.known.get(sessionId) ?? this.ask(sessionId));
    // A broadcast may have overtaken the answer.
    return refusal ?? this.known.peek(sessionId);
  }

  /** Calls back when the session ends, or its player is banned. Returns the way to stop. */
  watch(sessionId: string, onRefused: (refusal: Problem) => void): Stop {
    const watchers = this.watchers.get(sessionId) ?? new Set();
    this.watchers.set(sessionId, watchers.add(onRefused));
    return () => {
      if (watchers.delete(onRefused) && watchers.size === 0) this.watchers.delete(sessionId);
    };
  }

  private ask(sessionId: string): Promise<Refusal> {
    const asked = this.refusedAmong([sessionId]).then((refused) => refused.get(sessionId));
    this.known.set(sessionId, asked);
    asked.catch(() => this.known.peek(sessionId) === asked && this.known.delete(sessionId));
    return asked;
  }

  private refuse(sessionId: string, refusal: Problem): void {
    this.known.set(sessionId, Promise.resolve(refusal));
    for (const onRefused of this.watchers.get(sessionId) ?? []) onRefused(refusal);
  }

  /** A broadcast can be lost, and a socket makes no requests that would find out. */
  private async checkWatched(): Promise<void> {
    const watched = [...this.watchers.keys()];
    while (watched.length > 0) {
      const refused = await this.refusedAmong(watched.splice(0, MAX_SESSION_CHECKS));
      for (const [id, refusal] of refused) this.refuse(id, refusal);
    }
  }

  private async refusedAmong(ids: string[]): Promise<Map<string, Problem>> {
    const { open, barred = {} } = await this.rpc.call(checkSessions, { playerId: null, input: { ids } });
    const working = new Set(open);
    return new Map(
      ids
        .filter((id) => !working.has(id))
        .map((id) => [id, barred[id] ? Problem.from(barred[id]) : signedOut()]),
    );
  }
}
