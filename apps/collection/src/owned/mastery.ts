import { RULESET } from '@parlor/card-rules';

const { mastery } = RULESET;

export const isMastered = (plays: number, wins: number): boolean =>
  plays >= mastery.plays && wins >= mastery.wins;

export const masteryProgress = (plays: number, wins: number): number =>
  (Math.min(1, plays / mastery.plays) + Math.min(1, wins / mastery.wins)) / 2;
