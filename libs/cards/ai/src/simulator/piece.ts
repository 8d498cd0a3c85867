import {
  comboName,
  counters,
  effectivePower,
  inSynergy,
  THEMES,
  themesOf,
  type CardStats,
  type InstanceId,
  type Ruleset,
  type Theme,
  type Trigger,
} from '@parlor/card-rules';

/** A set of themes, one bit for each. */
export type ThemeSet = number;

export const themeSet = (themes: readonly Theme[]): ThemeSet =>
  themes.reduce((set, theme) => set | (1 << THEMES.indexOf(theme)), 0);

export function sizeOf(set: ThemeSet): number {
  const pairs = set - ((set >> 1) & 0x5555);
  const fours = (pairs & 0x3333) + ((pairs >> 2) & 0x3333);
  const eights = (fours + (fours >> 4)) & 0x0f0f;
  return (eights + (eights >> 8)) & 0x1f;
}

/** All that one trigger of a card gives, added up. */
export interface Payout {
  growth: number;
  perFamiliarTheme: number;
  wisdom: number;
  cards: number;
  boosts: boolean;
}

const noPayout = (): Payout => ({ growth: 0, perFamiliarTheme: 0, wisdom: 0, cards: 0, boosts: false });

function payoutOf(
  card: CardStats,
  triggers: readonly Trigger[],
  { effects, card: bounds }: Ruleset,
): Payout | null {
  const abilities = card.abilities.filter(({ trigger }) => triggers.includes(trigger));
  if (abilities.length === 0) return null;
  const payout = noPayout();
  for (const { trigger, effect, amount } of abilities) {
    switch (effect) {
      case 'emotionalGrowth':
        payout.growth += effects.emotionalGrowth[trigger];
        break;
      case 'themeBonus':
        payout.perFamiliarTheme += effects.themeBonus;
        break;
      case 'gainWisdom':
        payout.wisdom += amount ?? bounds.wisdomGain.min;
        break;
      case 'healingAura':
        payout.growth += effects.healingAura.growth;
        payout.wisdom += effects.healingAura.wisdom;
        break;
      case 'drawCard':
        payout.cards++;
        break;
      default:
        effect satisfies 'resonanceBoost';
        payout.boosts = true;
    }
  }
  return payout;
}

/** A card as the simulator holds it: everything that the rules would look up, worked out once. */
export interface Piece {
  readonly cardId: string;
  /** Set only for the cards that the searching seat can act on. */
  readonly instanceId: InstanceId | null;
  readonly cost: number;
  readonly power: number;
  readonly primary: ThemeSet;
  readonly themes: ThemeSet;
  readonly synergies: ThemeSet;
  readonly combos: ThemeSet;
  readonly counters: ThemeSet;
  readonly asks: boolean;
  readonly onPlay: Payout | null;
  readonly resonance: Payout | null;
  readonly reflection: Payout | null;
  readonly passive: Payout | null;
  readonly onDiscard: Payout | null;
  /** All that playing it and answering it gives, without and with a synergy or a combo. */
  readonly alone: Payout;
  readonly resonating: Payout;
}

/** The one place that makes pieces, so that they all have one shape and the hot loops stay fast. */
export const withInstance = (piece: Omit<Piece, 'instanceId'>, instanceId: InstanceId | null): Piece => ({
  cardId: piece.cardId,
  instanceId,
  cost: piece.cost,
  power: piece.power,
  primary: piece.primary,
  themes: piece.themes,
  synergies: piece.synergies,
  combos: piece.combos,
  counters: piece.counters,
  asks: piece.asks,
  onPlay: piece.onPlay,
  resonance: piece.resonance,
  reflection: piece.reflection,
  passive: piece.passive,
  onDiscard: piece.onDiscard,
  alone: piece.alone,
  resonating: piece.resonating,
});

function compile(card: CardStats, ruleset: Ruleset): Piece {
  const linked = (link: (a: Theme, b: Theme, ruleset: Ruleset) => unknown): ThemeSet =>
    themeSet(THEMES.filter((theme) => link(card.primaryTheme, theme, ruleset)));
  const whenPlayed: Trigger[] = card.type === 'reflection' ? ['onPlay', 'reflection'] : ['onPlay'];
  const piece = {
    cardId: card.id,
    cost: card.wisdomCost,
    power: effectivePower(card, ruleset),
    primary: themeSet([card.primaryTheme]),
    themes: themeSet(themesOf(card)),
    synergies: linked(inSynergy),
    combos: linked(comboName),
    counters: linked(counters),
    asks: card.type === 'reflection',
    onPlay: payoutOf(card, ['onPlay'], ruleset),
    resonance: payoutOf(card, ['resonance'], ruleset),
    reflection: payoutOf(card, ['reflection'], ruleset),
    passive: payoutOf(card, ['passive'], ruleset),
    onDiscard: payoutOf(card, ['onDiscard'], ruleset),
    alone: payoutOf(card, whenPlayed, ruleset) ?? noPayout(),
    resonating: payoutOf(card, [...whenPlayed, 'resonance'], ruleset) ?? noPayout(),
  };
  return withInstance(piece, null);
}

const compiled = new WeakMap<CardStats, { ruleset: Ruleset; piece: Piece }>();

export function pieceOf(card: CardStats, ruleset: Ruleset): Piece {
  const known = compiled.get(card);
  if (known?.ruleset === ruleset) return known.piece;
  const piece = compile(card, ruleset);
  compiled.set(card, { ruleset, piece });
  return piece;
}

/** Stands for a card that has not been seen. Nobody can pay for it, so no plan leans on a lucky draw. */
export const UNSEEN: Piece = /* @__PURE__ */ withInstance(
  {
    cardId: '',
    cost: 1000,
    power: 0,
    primary: 0,
    themes: 0,
    synergies: 0,
    combos: 0,
    counters: 0,
    asks: false,
    onPlay: null,
    resonance: null,
    reflection: null,
    passive: null,
    onDiscard: null,
    alone: /* @__PURE__ */ noPayout(),
    resonating: /* @__PURE__ */ noPayout(),
  },
  null,
);
