import {
  asksQuestion,
  comboName,
  counters,
  effectivePower,
  fullPayOf,
  hasTrigger,
  inSynergy,
  THEMES,
  themesOf,
  type CardStats,
  type Ruleset,
  type Theme,
  type Trigger,
} from '@parlor/card-rules';

/** A set of themes, one bit for each. */
export type ThemeSet = number;

export const THEME_BITS = /* @__PURE__ */ Object.fromEntries(
  /* @__PURE__ */ THEMES.map((theme, place) => [theme, 1 << place]),
) as Record<Theme, ThemeSet>;

export const themeSet = (themes: readonly Theme[]): ThemeSet =>
  themes.reduce((set, theme) => set | THEME_BITS[theme], 0);

const countBits = (set: ThemeSet): number => (set === 0 ? 0 : (set & 1) + countBits(set >> 1));
const SIZES = /* @__PURE__ */ Uint8Array.from({ length: 1 << THEMES.length }, (_, set) => countBits(set));

export const sizeOf = (set: ThemeSet): number => SIZES[set] as number;

/** All that some triggers of a card give, added up. */
export interface Payout {
  readonly growth: number;
  readonly perFamiliarTheme: number;
  readonly wisdom: number;
  readonly cards: number;
}

export const growthOf = (payout: Payout, familiarThemes: number): number =>
  payout.growth + payout.perFamiliarTheme * familiarThemes;

/** What the rules say of a card, asked once, so that the AI can size it up at a glance. */
export interface Traits {
  readonly stats: CardStats;
  readonly cost: number;
  readonly power: number;
  readonly primary: ThemeSet;
  readonly themes: ThemeSet;
  readonly synergies: ThemeSet;
  readonly combos: ThemeSet;
  readonly counters: ThemeSet;
  readonly stays: boolean;
  readonly passive: Payout;
  readonly onDiscard: Payout | null;
  /** All that playing it and answering it gives, without and with a synergy or a combo. */
  readonly alone: Payout;
  readonly resonating: Payout;
}

/** Stands for a card that has not been seen. Nobody can pay for it, so no plan leans on a lucky draw. */
export const UNSEEN: CardStats = {
  id: '',
  type: 'wisdom',
  rarity: 'common',
  primaryTheme: 'time',
  secondaryThemes: [],
  emotionalPower: 0,
  wisdomCost: 1000,
  abilities: [],
};

function study(stats: CardStats, ruleset: Ruleset): Traits {
  const linked = (link: (a: Theme, b: Theme, ruleset: Ruleset) => unknown): ThemeSet =>
    stats === UNSEEN ? 0 : themeSet(THEMES.filter((theme) => link(stats.primaryTheme, theme, ruleset)));
  const payoutOf = (...triggers: Trigger[]): Payout => {
    const { growth, wisdom, cards } = fullPayOf(stats, triggers, 0, ruleset);
    return {
      growth,
      perFamiliarTheme: fullPayOf(stats, triggers, 1, ruleset).growth - growth,
      wisdom,
      cards,
    };
  };
  const whenPlayed: Trigger[] = asksQuestion(stats) ? ['onPlay', 'reflection'] : ['onPlay'];
  return {
    stats,
    cost: stats.wisdomCost,
    power: effectivePower(stats, ruleset),
    primary: themeSet([stats.primaryTheme]),
    themes: themeSet(themesOf(stats)),
    synergies: linked(inSynergy),
    combos: linked(comboName),
    counters: linked(counters),
    stays: hasTrigger(stats, 'passive'),
    passive: payoutOf('passive'),
    onDiscard: hasTrigger(stats, 'onDiscard') ? payoutOf('onDiscard') : null,
    alone: payoutOf(...whenPlayed),
    resonating: payoutOf(...whenPlayed, 'resonance'),
  };
}

const studied = new WeakMap<CardStats, { ruleset: Ruleset; traits: Traits }>();

export function traitsOf(stats: CardStats, ruleset: Ruleset): Traits {
  const known = studied.get(stats);
  if (known?.ruleset === ruleset) return known.traits;
  const traits = study(stats, ruleset);
  studied.set(stats, { ruleset, traits });
  return traits;
}
