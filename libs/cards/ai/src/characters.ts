import { READY_DECKS, type ReadyDeck } from '@parlor/card-catalog';
import type { Theme, WayToWin } from '@parlor/card-rules';
import type { AiLevel } from './levels';
import { pick, type Random } from './random';

/** Enough for a client to draw a portrait. Colours are `#rrggbb`. */
export interface Face {
  readonly skin: string;
  readonly hair: string;
  readonly clothes: string;
  readonly background: string;
  readonly hairStyle: 'tousled' | 'plait' | 'bald' | 'bun';
  readonly eyes: 'wide' | 'keen' | 'smiling' | 'closed';
  readonly mouth: 'grin' | 'smirk' | 'smile' | 'calm';
  readonly feature: 'freckles' | 'pencil' | 'beard' | 'spectacles';
  /** The theme whose icon is their badge. */
  readonly emblem: Theme;
}

export interface Character {
  readonly name: string;
  readonly title: string;
  readonly line: string;
  readonly face: Face;
  /** The ways to win that they go for. */
  readonly ways: readonly WayToWin[];
}

export const CHARACTERS: Readonly<Record<AiLevel, Character>> = {
  novice: {
    name: 'Pip',
    title: 'Novice',
    line: 'I picked this one because I like the picture.',
    face: {
      skin: '#F2C9A5',
      hair: '#C2622D',
      clothes: '#4C9A6A',
      background: '#DDF0D9',
      hairStyle: 'tousled',
      eyes: 'wide',
      mouth: 'grin',
      feature: 'freckles',
      emblem: 'hope',
    },
    ways: ['enlightenment'],
  },
  apprentice: {
    name: 'Tamsin',
    title: 'Apprentice',
    line: 'Everything goes with something. I keep a list.',
    face: {
      skin: '#B97A56',
      hair: '#2B1D16',
      clothes: '#3F6FB5',
      background: '#DCE8FA',
      hairStyle: 'plait',
      eyes: 'keen',
      mouth: 'smirk',
      feature: 'pencil',
      emblem: 'potential',
    },
    ways: ['enlightenment', 'resonance'],
  },
  sage: {
    name: 'Osric',
    title: 'Sage',
    line: 'At my age one takes the growth that is on the table.',
    face: {
      skin: '#E3B590',
      hair: '#D9D6CF',
      clothes: '#9A5B2E',
      background: '#F7E8CC',
      hairStyle: 'bald',
      eyes: 'smiling',
      mouth: 'smile',
      feature: 'beard',
      emblem: 'time',
    },
    ways: ['enlightenment', 'wisdom'],
  },
  enlightened: {
    name: 'Ione',
    title: 'Enlightened',
    line: 'I know where you are going. I will wait for you there.',
    face: {
      skin: '#7A4B32',
      hair: '#ECEAF2',
      clothes: '#5B3E9E',
      background: '#E7DFF8',
      hairStyle: 'bun',
      eyes: 'closed',
      mouth: 'calm',
      feature: 'spectacles',
      emblem: 'transcendence',
    },
    ways: ['enlightenment', 'wisdom', 'resonance'],
  },
};

/** The decks from which a level picks one for each battle. */
export const decksOf = (level: AiLevel): ReadyDeck[] =>
  READY_DECKS.filter(({ way }) => CHARACTERS[level].ways.includes(way));

export const pickDeck = (level: AiLevel, random: Random): ReadyDeck =>
  pick(decksOf(level), random) ?? READY_DECKS[0];
