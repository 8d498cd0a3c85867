export const QUEUE_RANGE = { start: 200, widenBy: 100, widenEverySeconds: 60 } as const;

export interface Queued {
  readonly rating: number;
  readonly queuedAt: number;
}

/** How far from their own rating a player who has waited this long may be paired. */
export function ratingRange(waitedMs: number): number {
  const { start, widenBy, widenEverySeconds } = QUEUE_RANGE;
  return start + widenBy * Math.floor(Math.max(0, waitedMs) / (1000 * widenEverySeconds));
}

/** The tickets of one rating, longest wait first, linked to the nearest ratings that still have any. */
interface Rung<Ticket> {
  readonly rating: number;
  readonly tickets: Ticket[];
  next: number;
  below?: Rung<Ticket>;
  above?: Rung<Ticket>;
}

function ladderOf<Ticket extends Queued>(tickets: readonly Ticket[]): Map<number, Rung<Ticket>> {
  const rungs = new Map<number, Rung<Ticket>>();
  for (const ticket of tickets) {
    const rung = rungs.get(ticket.rating);
    if (rung) rung.tickets.push(ticket);
    else rungs.set(ticket.rating, { rating: ticket.rating, tickets: [ticket], next: 0 });
  }
  const sorted = [...rungs.values()].sort((one, other) => one.rating - other.rating);
  sorted.forEach((rung, index) =>
    Object.assign(rung, { below: sorted[index - 1], above: sorted[index + 1] }),
  );
  return rungs;
}

const firstOn = <Ticket>(rung: Rung<Ticket> | undefined): Ticket | undefined => rung?.tickets[rung.next];

function takeFirst<Ticket>(rung: Rung<Ticket>): void {
  if (++rung.next < rung.tickets.length) return;
  if (rung.below) rung.below.above = rung.above;
  if (rung.above) rung.above.below = rung.below;
}

function nearestTo<Ticket extends Queued>(rung: Rung<Ticket>): Rung<Ticket> | undefined {
  if (firstOn(rung)) return rung;
  const [lower, higher] = [firstOn(rung.below), firstOn(rung.above)];
  if (!lower || !higher) return rung.below ?? rung.above;
  const lean = rung.rating - lower.rating - (higher.rating - rung.rating) || lower.queuedAt - higher.queuedAt;
  return lean <= 0 ? rung.below : rung.above;
}

/**
 * Pairs `tickets`, which are in the order they were queued. The longest wait goes first, and gets the
 * nearest rating within its own range; of equally near ones, the longest waiting.
 */
export function pairTickets<Ticket extends Queued>(
  tickets: readonly Ticket[],
  now: number,
): [Ticket, Ticket][] {
  const rungs = ladderOf(tickets);
  const pairs: [Ticket, Ticket][] = [];
  for (const ticket of tickets) {
    const rung = rungs.get(ticket.rating);
    if (!rung || firstOn(rung) !== ticket) continue;
    // If it finds nobody, no later ticket, with its narrower range, could have found it either.
    takeFirst(rung);
    const nearest = nearestTo(rung);
    const partner = firstOn(nearest);
    if (!nearest || !partner) continue;
    if (Math.abs(partner.rating - ticket.rating) > ratingRange(now - ticket.queuedAt)) continue;
    takeFirst(nearest);
    pairs.push([ticket, partner]);
  }
  return pairs;
}
