import { fireAbilities, totalOf } from './abilities';
import { instanceOf, type Side } from './battle';
import type { CardStats, Theme, Trigger } from './card';
import { effectivePower, synergyGrowth } from './card-numbers';
import type { Score } from './events';
import type { Rules } from './ruleset';
import { comboName, counters, inSynergy, themesOf } from './themes';

const ALONE: readonly Trigger[] = ['onPlay'];
const RESONATING: readonly Trigger[] = ['onPlay', 'resonance'];

function synergyFor(theme: Theme, you: Side, rules: Rules): Score['synergy'] {
  const partner = you.playedThisTurn.findLast(({ cardId }) =>
    inSynergy(theme, rules.card(cardId).primaryTheme, rules.ruleset),
  );
  return partner ? { with: instanceOf(partner), growth: synergyGrowth(you.boosted, rules.ruleset) } : null;
}

function comboFor(theme: Theme, { lastPlayed }: Side, rules: Rules): Score['combo'] {
  if (!lastPlayed) return null;
  const name = comboName(theme, rules.card(lastPlayed.cardId).primaryTheme, rules.ruleset);
  return name === null ? null : { with: lastPlayed, name };
}

function counterFor(theme: Theme, { counterable, growth }: Side, rules: Rules): Score['counter'] {
  if (!counterable || !counters(theme, rules.card(counterable.cardId).primaryTheme, rules.ruleset))
    return null;
  const { counter, counterLoss } = rules.ruleset.scoring;
  return { against: counterable, growth: counter, opponentLoss: Math.min(counterLoss, growth) };
}

export function familiarThemesOf(card: CardStats, you: Side): number {
  return themesOf(card).filter((theme) => you.themes.includes(theme)).length;
}

/** Reads public facts alone, so that a play and its preview are one calculation. */
export function scoreCard(
  card: CardStats,
  you: Side,
  deckCount: number,
  opponent: Side,
  rules: Rules,
): Score {
  const power = effectivePower(card, rules.ruleset);
  const synergy = synergyFor(card.primaryTheme, you, rules);
  const combo = comboFor(card.primaryTheme, you, rules);
  const counter = counterFor(card.primaryTheme, opponent, rules);
  const abilities = fireAbilities(
    card,
    synergy || combo ? RESONATING : ALONE,
    {
      wisdom: Math.max(0, you.wisdom - card.wisdomCost),
      deckCount,
      familiarThemes: familiarThemesOf(card, you),
    },
    rules.ruleset,
  );
  const total = power + (synergy?.growth ?? 0) + (counter?.growth ?? 0) + totalOf(abilities, 'growth');
  const newThemes = themesOf(card).filter((theme) => !you.themes.includes(theme));
  return { power, synergy, combo, counter, abilities, total, newThemes };
}
