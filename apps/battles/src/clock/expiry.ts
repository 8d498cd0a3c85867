import { rulesetAt } from '@parlor/card-rules';
import { BATTLE_MODES } from '@parlor/contracts';
import { decideInMatch, type Match, type MatchEvent } from '../play/match';

/** A first turn that runs out untouched means that its player never arrived. */
function isNoShow({ battle: { round, players, currentSeat } }: Match): boolean {
  const { plays, discards } = players[currentSeat].tally;
  return round === 1 && plays.length === 0 && discards === 0;
}

/** What to do about a battle's clock, given that Parlor has run without a break since `upSince`. */
export function decideExpiry(match: Match | null, now: number, upSince: number): MatchEvent[] {
  if (!match?.battle.deadline || now < match.battle.deadline) return [];
  const { deadline, clockStartedAt, currentSeat, turnSeconds, rulesetVersion } = match.battle;
  // With the clock off only the last moments count, or a server restarted daily would never end the battle.
  const fairTimeMs = 1000 * (turnSeconds ?? rulesetAt(rulesetVersion).clock.turnSeconds);
  const hadOutage = upSince > Math.max(clockStartedAt, deadline - fairTimeMs);
  // An AI that has not moved is our outage too.
  const isOurFault = hadOutage || match.seats[currentSeat].ai !== null;
  if (isOurFault) return decideInMatch(match, { type: 'restartClock', now });
  return decideInMatch(match, { type: isNoShow(match) ? BATTLE_MODES[match.mode].noShow : 'timeOut', now });
}
