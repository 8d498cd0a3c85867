import type { Streams } from '@parlor/event-store';
import type { Match, MatchEvent } from '../play/match';
import { matches } from '../play/match.aggregate';
import type { BattleDatabases } from './battle-databases';

export type Matches = Pick<
  Streams<Match | null, MatchEvent>,
  'execute' | 'read' | 'recent' | 'history' | 'holds' | 'heads' | 'forget'
>;

/** The battles of every database, as one set of streams. With one database, nothing stands in between. */
export function spreadMatches(databases: BattleDatabases): Matches {
  const all = databases.listed.map(({ store }) => store.streams(matches));
  if (all.length === 1) return all[0] as Matches;
  const of = (id: string): Matches => all[databases.numberOf(id)] as Matches;
  return {
    execute: (id, command) => of(id).execute(id, command),
    read: (id) => of(id).read(id),
    recent: (id, after) => of(id).recent(id, after),
    holds: (id, commit) => of(id).holds(id, commit),
    history: (id) => of(id).history(id),
    forget: (id) => of(id).forget(id),
    async heads(ids) {
      // A database that is down leaves out only its own battles.
      const found = await Promise.allSettled(
        [...new Set(ids.map(of))].map((one) => one.heads(ids.filter((id) => of(id) === one))),
      );
      return Object.fromEntries(
        found.flatMap((one) => (one.status === 'fulfilled' ? Object.entries(one.value) : [])),
      );
    },
  };
}
