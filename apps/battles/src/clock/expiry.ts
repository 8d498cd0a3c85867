import { rulesetAt } from '@parlor/card-rules';
import { decideInMatch, type Match, type MatchEvent } from '../play/match';

/** What to do about a battle's clock, given that Parlor has run without a break since `upSince`. */
export function decideExpiry(match: Match | null, now: number, upSince: number): MatchEvent[] {
  if (!match?.battle.deadline || now < match.battle.deadline) return [];
  const { deadline, clockStartedAt, currentSeat, turnSeconds, rulesetVersion } = match.battle;
  // With the clock off only the last moments count, or a server restarted daily would never end the battle.
  const fairTimeMs = 1000 * (turnSeconds ?? rulesetAt(rulesetVersion).clock.turnSeconds);
  const hadOutage = upSince > Math.max(clockStartedAt, deadline - fairTimeMs);
  // An AI that has not moved is our outage too.
  const isOurFault = hadOutage || match.seats[currentSeat].ai !== null;
  return decideInMatch(match, { type: isOurFault ? 'restartClock' : 'timeOut', now });
}
