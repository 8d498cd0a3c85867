import type { CardRow } from './card-row';

/** Released numbers never change: battles are replayed with them. A balance change is a new version. */
// prettier-ignore
export const VERSION_1: readonly CardRow[] = [
  // The Line
  ['rules-of-this-book', 'wisdom', 'common', 2, 10, ['time'], ['onPlay', 'drawCard']],
  ['the-man-with-the-paint', 'wisdom', 'common', 3, 18, ['time', 'accountability'], ['onPlay', 'themeBonus']],
  ['seven-minutes-slow', 'wisdom', 'common', 2, 12, ['time']],
  ['the-bishop', 'wisdom', 'common', 2, 12, ['hope']],
  ['what-i-know-about-dams', 'wisdom', 'common', 2, 10, ['potential'], ['onPlay', 'drawCard']],
  ['the-pantry-door', 'reflection', 'common', 4, 10, ['time', 'potential'], ['reflection', 'emotionalGrowth']],
  ['directions-to-ammerfoot', 'poem', 'rare', 3, 14, ['transcendence', 'time']],
  ['the-ladder', 'wisdom', 'common', 2, 12, ['passion']],
  ['glad', 'wisdom', 'common', 2, 11, ['freedom'], ['onDiscard', 'drawCard']],
  ['lesson-one', 'wisdom', 'common', 2, 12, ['confidence']],
  ['surgery-hours', 'reflection', 'common', 4, 10, ['healing'], ['reflection', 'emotionalGrowth']],
  // The Valuation
  ['form-nine', 'wisdom', 'common', 2, 12, ['equality']],
  ['one-pear-tree-old', 'wisdom', 'common', 3, 14, ['hope', 'time'], ['resonance', 'emotionalGrowth']],
  ['the-ladder-corrected', 'wisdom', 'common', 3, 14, ['passion', 'accountability'], ['resonance', 'emotionalGrowth']],
  ['not-otherwise-listed', 'reflection', 'common', 4, 10, ['fulfillment'], ['reflection', 'emotionalGrowth']],
  ['the-good-plates', 'reflection', 'uncommon', 5, 14, ['time', 'fulfillment'], ['reflection', 'emotionalGrowth'], ['reflection', 'drawCard']],
  ['lot-forty', 'poem', 'uncommon', 3, 14, ['fulfillment', 'time']],
  ['livestock-other', 'wisdom', 'common', 3, 21, ['confidence', 'freedom', 'equality']],
  ['wear-and-tear', 'wisdom', 'common', 4, 10, ['time'], ['passive', 'emotionalGrowth']],
  ['the-conservatory', 'reflection', 'common', 5, 16, ['potential', 'hope'], ['reflection', 'emotionalGrowth']],
  ['the-burnt-one', 'wisdom', 'common', 2, 12, ['healing']],
  ['first-to-sign', 'wisdom', 'common', 2, 12, ['accountability']],
  // Objections
  ['minutes-of-the-meeting', 'wisdom', 'common', 4, 15, ['passion', 'equality'], ['onPlay', 'emotionalGrowth']],
  ['miss-imrie-stands-up', 'wisdom', 'common', 3, 14, ['confidence', 'passion'], ['resonance', 'emotionalGrowth']],
  ['marching-song', 'poem', 'uncommon', 4, 15, ['passion', 'hope'], ['resonance', 'emotionalGrowth']],
  ['the-snail', 'wisdom', 'common', 3, 18, ['hope', 'potential'], ['onPlay', 'themeBonus']],
  ['a-letter-from-the-city', 'wisdom', 'uncommon', 3, 21, ['equality', 'hope', 'accountability']],
  ['night-work', 'reflection', 'common', 4, 10, ['freedom', 'passion'], ['reflection', 'emotionalGrowth']],
  ['corridor-c', 'wisdom', 'common', 3, 20, ['time', 'equality'], ['onDiscard', 'drawCard']],
  ['trial-dam', 'wisdom', 'common', 3, 14, ['potential', 'confidence'], ['resonance', 'emotionalGrowth']],
  ['the-banner', 'reflection', 'uncommon', 4, 10, ['hope', 'passion'], ['reflection', 'emotionalGrowth']],
  ['second-post', 'wisdom', 'common', 5, 24, ['time', 'hope'], ['onPlay', 'emotionalGrowth']],
];
