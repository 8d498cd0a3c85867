import type { Counters } from '@parlor/service-kit';
import { LRUCache } from 'lru-cache';
import type { Source } from './addresses';
import { Bucket, type Rate } from './bucket';
import type { Cost } from './costs';
import { SharedBucket } from './shared-bucket';

/** In the units of `costs.ts`. */
const RATES = {
  /** A player, or all who are not signed in at an address. */
  caller: { perSecond: 60, burst: 240 },
  /** Spreads a caller's burst out, so that others' moves get in between. */
  peak: { perSecond: 120, burst: 60 },
  /** More than a person uses. Within it a player needs nothing of their address, so a school has room. */
  ordinary: { perSecond: 5, burst: 200 },
  /** All the players of an address together, for what they do beyond the ordinary. */
  address: { perSecond: 90, burst: 360 },
  files: { perSecond: 500, burst: 100 },
} as const satisfies Record<string, Rate>;

/** Less than a client waits before it gives up on a socket. */
export const LONGEST_WAIT_MS = 6000;
/** A page that lacks a file is broken, and a whole school may open the game at once. */
const LONGEST_FILE_WAIT_MS = 30_000;
const OVERDRAWN_MS = 1000;
const MAX_OWNERS = 100_000;

export interface Caller extends Source {
  readonly playerId?: string | undefined;
}

/** How long work must wait or, if it is refused, how long until it would not be. */
export interface Turn {
  readonly waitMs: number;
  readonly isRefused: boolean;
}

const byOwner = <Value extends object>(make: (owner: string) => Value): LRUCache<string, Value> =>
  new LRUCache({ maxSize: MAX_OWNERS, sizeCalculation: () => 1, memoMethod: make });

const waitIn = (buckets: Bucket[], units: number): number =>
  buckets.reduce((ms, bucket) => Math.max(ms, bucket.msUntil(units)), 0);

function bookIn(buckets: Bucket[], { units }: Cost, longestMs: number): Turn {
  const waitMs = waitIn(buckets, units);
  if (waitMs > longestMs) return { waitMs: waitMs - longestMs, isRefused: true };
  for (const bucket of buckets) bucket.take(units);
  return { waitMs, isRefused: false };
}

/** How much work each player and each address may cause, over all their sockets and requests. */
export class Budgets {
  private readonly callers = byOwner((owner) => ({
    own: [new SharedBucket(RATES.caller, `work:caller:${owner}`, this.counters), new Bucket(RATES.peak)],
    ordinary: new Bucket(RATES.ordinary),
  }));
  private readonly addresses = byOwner(
    (owner) => new SharedBucket(RATES.address, `work:address:${owner}`, this.counters),
  );
  private readonly files = byOwner(() => new Bucket(RATES.files));

  constructor(private readonly counters: Counters) {}

  book(caller: Caller, cost: Cost): Turn {
    return bookIn(this.payersOf(caller, cost), cost, LONGEST_WAIT_MS);
  }

  bookFile({ network }: Source, cost: Cost): Turn {
    return bookIn([this.files.memo(network)], cost, LONGEST_FILE_WAIT_MS);
  }

  /** For work that is already done, and delays only what comes after it. Gives that delay. */
  charge(caller: Caller, cost: Cost): number {
    const payers = this.payersOf(caller, cost);
    for (const bucket of payers) bucket.take(cost.units);
    return waitIn(payers, 0);
  }

  /** Whether those who are not signed in at this address have had well over their share. */
  isOverdrawn(source: Source): boolean {
    return this.charge(source, { units: 0 }) > OVERDRAWN_MS;
  }

  private payersOf({ playerId, address, network }: Caller, { units, hashesPassword }: Cost): Bucket[] {
    const { own, ordinary } = this.callers.memo(playerId ?? address);
    const isOrdinary = ordinary.take(units) >= 0 && !hashesPassword;
    return isOrdinary || !playerId ? own : [...own, this.addresses.memo(network)];
  }
}
