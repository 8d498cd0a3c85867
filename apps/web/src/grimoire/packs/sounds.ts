import { melody, type Tone } from '../../sound/synth';

/** The seal breaks, the flap lifts and the cards slide out, in time with the envelope. */
export const UNSEALING: Tone[] = [
  { wave: 'rustle', hertz: [4000, 1200], at: 0.4, lasts: 0.08, gain: 0.6 },
  { wave: 'rustle', hertz: [900, 1800], at: 0.55, lasts: 0.3, gain: 0.25 },
  { wave: 'rustle', hertz: [1200, 4000], at: 0.85, lasts: 0.6, gain: 0.25 },
];

const FANFARE = [392, 493.88, 587.33, 783.99, 987.77, 1174.66];

/** The rarer the card, the more notes it gets. `at` is when it turns, in seconds. */
export const turning = (rank: number, at: number): Tone[] => [
  { wave: 'rustle', hertz: [1500, 3200], at, lasts: 0.15, gain: 0.3 },
  ...melody(FANFARE.slice(0, rank + 1), { at: at + 0.1, lasts: 0.5 + 0.2 * rank, gain: 0.18 }),
];
