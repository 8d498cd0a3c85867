import { fireAbilities, growthIn } from './abilities';
import { instanceOf, type Side, type TableCard } from './battle';
import type { CardStats, Theme, Trigger } from './card';
import { effectivePower, synergyGrowth } from './card-numbers';
import type { Score } from './events';
import { has, plus } from './lists';
import type { Rules } from './ruleset';
import { comboName, counters, inSynergy, themeCountOf } from './themes';

const ALONE: readonly Trigger[] = ['onPlay'];
const RESONATING: readonly Trigger[] = ['onPlay', 'resonance'];

function synergyFor(theme: Theme, you: Side, rules: Rules): Score['synergy'] {
  for (let place = you.playedThisTurn.length - 1; place >= 0; place--) {
    const partner = you.playedThisTurn[place] as TableCard;
    if (inSynergy(theme, rules.card(partner.cardId).primaryTheme, rules.ruleset))
      return { with: instanceOf(partner), growth: synergyGrowth(you.boosted, rules.ruleset) };
  }
  return null;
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

export function familiarThemesOf(card: CardStats, newThemes: readonly Theme[]): number {
  return themeCountOf(card) - newThemes.length;
}

export function newThemesOf(card: CardStats, you: Side): Theme[] {
  let themes = has(you.themes, card.primaryTheme) ? [] : [card.primaryTheme];
  for (const theme of card.secondaryThemes)
    if (!has(you.themes, theme) && !has(themes, theme)) themes = plus(themes, theme);
  return themes;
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
  const newThemes = newThemesOf(card, you);
  const abilities = fireAbilities(
    card,
    synergy || combo ? RESONATING : ALONE,
    {
      wisdom: Math.max(0, you.wisdom - card.wisdomCost),
      deckCount,
      familiarThemes: familiarThemesOf(card, newThemes),
    },
    rules.ruleset,
  );
  const total = power + (synergy?.growth ?? 0) + (counter?.growth ?? 0) + growthIn(abilities);
  return { power, synergy, combo, counter, abilities, total, newThemes };
}
