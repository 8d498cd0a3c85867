import { THEMES, type CardStats, type Theme } from './card';
import type { Ruleset, ThemePair } from './ruleset';

function joins(pair: ThemePair, a: Theme, b: Theme): boolean {
  return pair[0] === a ? pair[1] === b : pair[0] === b && pair[1] === a;
}

export function inSynergy(a: Theme, b: Theme, ruleset: Ruleset): boolean {
  return ruleset.synergies.some((pair) => joins(pair, a, b));
}

export function synergiesOf(theme: Theme, ruleset: Ruleset): Theme[] {
  return THEMES.filter((other) => inSynergy(theme, other, ruleset));
}

/** The name of the perfect combo that two themes make, if they make one. */
export function comboName(a: Theme, b: Theme, ruleset: Ruleset): string | null {
  return ruleset.namedPairs.find(({ themes }) => joins(themes, a, b))?.name ?? null;
}

export function counters(a: Theme, b: Theme, ruleset: Ruleset): boolean {
  return ruleset.counters.some((pair) => joins(pair, a, b));
}

/** A card's themes, the primary one first, each once. */
export function themesOf(card: Pick<CardStats, 'primaryTheme' | 'secondaryThemes'>): Theme[] {
  const themes = [card.primaryTheme];
  for (const theme of card.secondaryThemes) if (!themes.includes(theme)) themes.push(theme);
  return themes;
}

/** The length of `themesOf`, without making the list. */
export function themeCountOf({ primaryTheme, secondaryThemes }: CardStats): number {
  let count = 1;
  for (let place = 0; place < secondaryThemes.length; place++) {
    let isRepeat = secondaryThemes[place] === primaryTheme;
    for (let before = 0; before < place; before++)
      isRepeat ||= secondaryThemes[before] === secondaryThemes[place];
    if (!isRepeat) count++;
  }
  return count;
}
