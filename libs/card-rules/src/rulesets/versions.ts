import type { Ruleset } from '../ruleset';
import { VERSION_1 } from './version-1';

const RELEASED: readonly Ruleset[] = [VERSION_1];

/** The ruleset that new battles start under. */
export const RULESET: Ruleset = VERSION_1;

export function rulesetAt(version: number): Ruleset {
  const ruleset = RELEASED.find((released) => released.version === version);
  if (!ruleset) throw new RangeError(`Ruleset version ${version} is unknown to this release.`);
  return ruleset;
}
