import { rulesetAt, type CardStats, type Rules } from '@parlor/card-rules';
import { statsAt } from './numbers/versions';

interface RulesSource {
  readonly rulesetVersion: number;
  readonly catalogVersion: number;
  readonly customCards?: readonly CardStats[] | undefined;
}

const plainRules = new Map<string, Rules>();

/** The rules that a battle began under. Needs none of the cards' words. */
export function rulesFor({ rulesetVersion, catalogVersion, customCards = [] }: RulesSource): Rules {
  if (customCards.length > 0) return buildRules(rulesetVersion, catalogVersion, customCards);
  const key = `${rulesetVersion}/${catalogVersion}`;
  const rules = plainRules.get(key) ?? buildRules(rulesetVersion, catalogVersion, []);
  plainRules.set(key, rules);
  return rules;
}

function buildRules(
  rulesetVersion: number,
  catalogVersion: number,
  customCards: readonly CardStats[],
): Rules {
  const catalog = statsAt(catalogVersion);
  const custom = new Map(customCards.map((card) => [card.id, card]));
  return {
    ruleset: rulesetAt(rulesetVersion),
    card(id) {
      const card = catalog.get(id) ?? custom.get(id);
      if (!card)
        throw new Error(`Card "${id}" is neither in catalogue version ${catalogVersion} nor custom.`);
      return card;
    },
  };
}

/** The numbers of every card in a version, without their words. */
export const cardStatsAt = (catalogVersion: number): CardStats[] => [...statsAt(catalogVersion).values()];
