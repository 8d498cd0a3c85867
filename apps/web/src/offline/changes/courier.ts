import { ParlorApi } from '@parlor/client';
import { Problem, type ServiceName } from '@parlor/contracts';
import { toast } from '@parlor/ui';
import { signal } from '../../device/signal';
import { currentPlayer, ensurePlayer, isOnline, onOnlineChange, patiently, refresh } from '../../server';
import { recheckSession } from '../../server/client';
import type { Change, Entry } from './change';
import { deliver } from './deliver';
import { isFor, queue, readQueue, rewriteQueue } from './queue';
import { settled } from './settle';

const FIRST_PAUSE_MS = 1000;
const LONGEST_PAUSE_MS = 30_000;

const SERVICE_OF: Record<Change['kind'], ServiceName> = {
  clear: 'puzzles',
  saveDeck: 'decks',
  deleteDeck: 'decks',
  activateDeck: 'decks',
  settings: 'accounts',
};

/** The last attempt failed. */
export const stalled = signal(false);

let turn = Promise.resolve();
let retry: ReturnType<typeof setTimeout> | undefined;
let pauseMs = FIRST_PAUSE_MS;

const isDue = (entry: Entry): boolean => !entry.outcome && isFor(currentPlayer(), entry);

async function sendOne(entry: Entry): Promise<void> {
  if (entry.playerId === null) await ensurePlayer();
  const api = new ParlorApi({ onlyAs: entry.playerId ?? undefined });
  const delivery = await patiently(deliver(api, entry));
  // First, so that no screen shows the moment between the queue's version and the server's.
  await refresh(SERVICE_OF[entry.change.kind]);
  await rewriteQueue((entries) => settled(entries, entry.commandId, delivery));
  const { kind, detail } = delivery.outcome ?? {};
  if (kind === 'refused') toast(`A change was refused. ${detail}`, 'error');
  else if (detail) toast(detail);
}

/** Oldest first: a clear may open the world of the next, and an edit builds on the one before. */
async function sendAll(): Promise<void> {
  clearTimeout(retry);
  try {
    for (let next; isOnline() && (next = (await readQueue()).find(isDue));) await sendOne(next);
    pauseMs = FIRST_PAUSE_MS;
    stalled.set(false);
  } catch (error) {
    if (error instanceof Problem && error.status === 401) recheckSession();
    retry = setTimeout(sendChanges, pauseMs);
    pauseMs = Math.min(pauseMs * 2, LONGEST_PAUSE_MS);
    stalled.set(true);
  }
}

/** One tab sends at a time. Where the browser has no lock to give, the `commandId` makes a repeat harmless. */
async function sendAlone(): Promise<void> {
  try {
    await navigator.locks.request('parlor.changes', sendAll);
  } catch {
    await sendAll();
  }
}

export function sendChanges(): void {
  if (queue.get()?.some(isDue)) turn = turn.then(sendAlone);
  else stalled.set(false);
}

queue.subscribe(sendChanges);
onOnlineChange(sendChanges);
