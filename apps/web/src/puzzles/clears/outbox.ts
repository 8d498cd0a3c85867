import { Problem, puzzleSolution } from '@parlor/contracts';
import { z } from 'zod';
import { readStored, store, storedNames, unstore } from '../storage';

const unsentClear = z.object({
  kind: z.enum(['level', 'daily', 'shared']),
  /** A level's id, or a daily's date. */
  id: z.string(),
  moves: puzzleSolution.shape.moves,
  /** Null for a visitor, whose clear goes to the guest that they become. */
  playerId: z.string().nullable(),
  at: z.number(),
});
export type UnsentClear = z.infer<typeof unsentClear>;

export interface Courier {
  /** False if the clear is another player's, and must wait until they are back. */
  deliver(clear: UnsentClear): Promise<boolean>;
  onRefused(problem: Problem): void;
}

/** One key for each clear, so that two tabs cannot overwrite each other's. */
const NAME_PREFIX = 'clear.v1.';
const nameOf = ({ at, kind, id }: UnsentClear): string => `${NAME_PREFIX}${at}.${kind}.${id}`;
const FIRST_PAUSE_MS = 1000;
const LONGEST_PAUSE_MS = 30_000;

/** The server's last word on these moves. Anything else may go better next time. */
const isRefusal = (error: unknown): error is Problem =>
  error instanceof Problem && [400, 403, 404, 410, 422].includes(error.status);

/** Keeps each clear on the device until the server has it. The server counts one once, so repeats are safe. */
export class Outbox {
  private readonly listeners = new Set<() => void>();
  private sending = false;
  private retry: ReturnType<typeof setTimeout> | undefined;
  private pauseMs = FIRST_PAUSE_MS;
  state: { readonly unsent: readonly UnsentClear[]; readonly stalled: boolean };

  constructor(private readonly courier: Courier) {
    const unsent = storedNames()
      .flatMap((name) => (name.startsWith(NAME_PREFIX) && readStored(name, unsentClear)) || [])
      .sort((one, other) => one.at - other.at);
    this.state = { unsent, stalled: false };
  }

  readonly subscribe = (listener: () => void): (() => void) => {
    this.listeners.add(listener);
    return () => void this.listeners.delete(listener);
  };

  keep(clear: UnsentClear): void {
    store(nameOf(clear), clear);
    this.update({ unsent: [...this.state.unsent, clear] });
    void this.send();
  }

  /** Oldest first, because a clear may be what opens the world of the next. */
  async send(): Promise<void> {
    if (this.sending) return;
    this.sending = true;
    clearTimeout(this.retry);
    const tried = new Set<UnsentClear>();
    const next = (): UnsentClear | undefined => this.state.unsent.find((clear) => !tried.has(clear));
    try {
      for (let clear = next(); clear; clear = next()) {
        tried.add(clear);
        await this.sendOne(clear);
      }
      this.pauseMs = FIRST_PAUSE_MS;
      this.update({ stalled: false });
    } catch {
      this.retry = setTimeout(() => void this.send(), this.pauseMs);
      this.pauseMs = Math.min(this.pauseMs * 2, LONGEST_PAUSE_MS);
      this.update({ stalled: true });
    }
    this.sending = false;
  }

  private async sendOne(clear: UnsentClear): Promise<void> {
    try {
      if (!(await this.courier.deliver(clear))) return;
    } catch (error) {
      if (!isRefusal(error)) throw error;
      this.courier.onRefused(error);
    }
    unstore(nameOf(clear));
    this.update({ unsent: this.state.unsent.filter((other) => other !== clear) });
  }

  private update(change: Partial<Outbox['state']>): void {
    this.state = { ...this.state, ...change };
    for (const listener of this.listeners) listener();
  }
}
