import { Injectable, type OnModuleDestroy } from '@nestjs/common';
import { checkSessions, MAX_SESSION_CHECKS } from '@parlor/contracts';
import { Pushes, Rpc, type Stop } from '@parlor/messaging';
import { Jobs } from '@parlor/service-kit';
import { LRUCache } from 'lru-cache';

const MAX_REMEMBERED = 100_000;
/** The longest that an ended session goes on working on a replica that missed the broadcast. */
const TRUST_MS = 30_000;

/** Which sessions are open. Accounts knows, and broadcasts each ending; this remembers its answers briefly. */
@Injectable()
export class OpenSessions implements OnModuleDestroy {
  private readonly known = new LRUCache<string, Promise<boolean>>({
    maxSize: MAX_REMEMBERED,
    sizeCalculation: () => 1,
    ttl: TRUST_MS,
  });
  private readonly watchers = new Map<string, Set<() => void>>();
  readonly onModuleDestroy: Stop;

  constructor(
    private readonly rpc: Rpc,
    pushes: Pushes,
    jobs: Jobs,
  ) {
    this.onModuleDestroy = pushes.onSessionsEnded((ids) => ids.forEach((id) => this.markEnded(id)));
    jobs.every(TRUST_MS, 'session checks', () => this.checkWatched());
  }

  async isOpen(sessionId: string): Promise<boolean> {
    const asked = this.known.get(sessionId) ?? this.ask(sessionId);
    const isOpen = await asked;
    // A broadcast may have overtaken the answer.
    return isOpen && (await (this.known.peek(sessionId) ?? asked));
  }

  /** Calls back when the session ends. Returns the way to stop. */
  watch(sessionId: string, onEnded: () => void): Stop {
    const watchers = this.watchers.get(sessionId) ?? new Set();
    this.watchers.set(sessionId, watchers.add(onEnded));
    return () => {
      if (watchers.delete(onEnded) && watchers.size === 0) this.watchers.delete(sessionId);
    };
  }

  private ask(sessionId: string): Promise<boolean> {
    const asked = this.openAmong([sessionId]).then((open) => open.has(sessionId));
    this.known.set(sessionId, asked);
    asked.catch(() => this.known.peek(sessionId) === asked && this.known.delete(sessionId));
    return asked;
  }

  private markEnded(sessionId: string): void {
    this.known.set(sessionId, Promise.resolve(false));
    for (const onEnded of this.watchers.get(sessionId) ?? []) onEnded();
  }

  /** A broadcast can be lost, and a socket makes no requests that would find out. */
  private async checkWatched(): Promise<void> {
    const watched = [...this.watchers.keys()];
    while (watched.length > 0) {
      const some = watched.splice(0, MAX_SESSION_CHECKS);
      const open = await this.openAmong(some);
      for (const id of some) if (!open.has(id)) this.markEnded(id);
    }
  }

  private async openAmong(ids: string[]): Promise<Set<string>> {
    return new Set((await this.rpc.call(checkSessions, { playerId: null, input: { ids } })).open);
  }
}
