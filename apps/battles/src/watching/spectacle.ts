import { rulesFor } from '@parlor/card-catalog';
import { logFor, publicViewOf } from '@parlor/card-rules';
import type { getPublicBattle, ReplyOf } from '@parlor/contracts';
import type { Commit } from '@parlor/event-store';
import type { Match, MatchEvent } from '../play/match';

export type Spectacle = Pick<ReplyOf<typeof getPublicBattle>, 'view' | 'log'>;

/** All that anyone without a seat may see, be they a spectator or an admin. */
export const spectacleOf = ({ battle }: Match, commits: Commit<Match | null, MatchEvent>[]): Spectacle => ({
  view: publicViewOf(battle, rulesFor(battle), commits.length),
  log: commits.map(({ version, events }) => ({ version, entries: logFor(events, null) })),
});
