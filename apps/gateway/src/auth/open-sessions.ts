import { Injectable, type OnModuleDestroy } from '@nestjs/common';
import {
  checkSessions,
  type InputOf,
  MAX_SESSION_CHECKS,
  Problem,
  type ReplyOf,
  retireKeylessTokens,
  type SessionDetails,
} from '@parlor/contracts';
import { Pushes, Rpc, type Stop } from '@parlor/messaging';
import { Jobs } from '@parlor/service-kit';
import { LRUCache } from 'lru-cache';

const MAX_REMEMBERED = 100_000;
/** The longest that an ended or banned session goes on working on a replica that missed the broadcast. */
const TRUST_MS = 30_000;

export interface SessionState {
  /** Why the session does not work, if it does not. */
  readonly refusal?: Problem;
  /** There are none for a session that has ended, in a broadcast, or from a replica of accounts that is still at 0.1.0. */
  readonly details?: SessionDetails;
}

type Checked = ReplyOf<typeof checkSessions>;

const signedOut = (): Problem => new Problem(401, 'invalid_token', 'This session has ended. Sign in again.');

const refusalIn = ({ barred = {} }: Checked, id: string): Problem =>
  barred[id] ? Problem.from(barred[id]) : signedOut();

const stateIn = (checked: Checked, id: string): SessionState => ({
  refusal: checked.open.includes(id) ? undefined : refusalIn(checked, id),
  details: checked.details?.[id],
});

/** Which sessions work. Accounts knows, and broadcasts each change; this remembers its answers briefly. */
@Injectable()
export class OpenSessions implements OnModuleDestroy {
  private readonly known = new LRUCache<string, Promise<SessionState>>({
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

  async stateOf(sessionId: string): Promise<SessionState> {
    const asked = this.known.get(sessionId) ?? this.ask(sessionId);
    const state = await asked;
    // A broadcast may have overtaken the answer.
    return this.known.peek(sessionId) === asked ? state : (this.known.get(sessionId) ?? this.ask(sessionId));
  }

  /** The broadcast of a ban has no details, so this asks for them. */
  async detailedStateOf(sessionId: string): Promise<SessionState> {
    const state = await this.stateOf(sessionId);
    return state.refusal?.code === 'banned' && !state.details ? this.ask(sessionId) : state;
  }

  /** Has accounts make the key for a session's tokens. */
  async issueKey(
    sessionId: string,
    issuing: InputOf<typeof checkSessions>['issuing'],
  ): Promise<{ key?: string; salt?: string | null }> {
    const checking = this.check({ ids: [sessionId], withDetails: true, issuing });
    const { details } = await this.remember(sessionId, checking);
    return { key: (await checking).key, salt: details?.salt };
  }

  /** If this fails, the next request tries again. */
  retireKeylessTokens(playerId: string, id: string): Promise<unknown> {
    return this.rpc.call(retireKeylessTokens, { playerId, input: { id } }).then(
      () => this.known.delete(id),
      () => undefined,
    );
  }

  /** Calls back when the session ends, or its player is banned. Returns the way to stop. */
  watch(sessionId: string, onRefused: (refusal: Problem) => void): Stop {
    const watchers = this.watchers.get(sessionId) ?? new Set();
    this.watchers.set(sessionId, watchers.add(onRefused));
    return () => {
      if (watchers.delete(onRefused) && watchers.size === 0) this.watchers.delete(sessionId);
    };
  }

  private ask(sessionId: string): Promise<SessionState> {
    return this.remember(sessionId, this.check({ ids: [sessionId], withDetails: true }));
  }

  private remember(sessionId: string, checking: Promise<Checked>): Promise<SessionState> {
    const asked = checking.then((checked) => stateIn(checked, sessionId));
    this.known.set(sessionId, asked);
    asked.catch(() => this.known.peek(sessionId) === asked && this.known.delete(sessionId));
    return asked;
  }

  private refuse(sessionId: string, refusal: Problem): void {
    this.known.set(sessionId, Promise.resolve({ refusal }));
    for (const onRefused of this.watchers.get(sessionId) ?? []) onRefused(refusal);
  }

  /** A broadcast can be lost, and a socket makes no requests that would find out. */
  private async checkWatched(): Promise<void> {
    const watched = [...this.watchers.keys()];
    while (watched.length > 0) {
      const ids = watched.splice(0, MAX_SESSION_CHECKS);
      const checked = await this.check({ ids });
      const open = new Set(checked.open);
      for (const id of ids) if (!open.has(id)) this.refuse(id, refusalIn(checked, id));
    }
  }

  private check(input: InputOf<typeof checkSessions>): Promise<Checked> {
    return this.rpc.call(checkSessions, { playerId: null, input });
  }
}
