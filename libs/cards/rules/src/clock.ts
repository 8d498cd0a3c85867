import type { Battle } from './battle';
import type { Clock } from './events';
import type { Ruleset } from './ruleset';

const SECONDS_A_DAY = 86_400;

export function freshClock({ turnSeconds }: Battle, now: number, ruleset: Ruleset): Clock {
  return { at: now, deadline: now + (turnSeconds ?? ruleset.clock.idleDays * SECONDS_A_DAY) * 1000 };
}
