import { isCleared } from '@parlor/puzzle-rules';
import { melody, playTones, type Tone } from '../../sound/synth';
import type { Frame } from './director';
import { durationOf, lagOf } from './timing';

const SOUNDS = {
  slide: [{ wave: 'sine', hertz: [200, 330], at: 0, lasts: 0.15, gain: 0.14 }],
  bump: [{ wave: 'triangle', hertz: [170, 70], at: 0, lasts: 0.09, gain: 0.4 }],
  destroy: [
    { wave: 'triangle', hertz: [440, 110], at: 0, lasts: 0.2, gain: 0.36 },
    { wave: 'square', hertz: [330, 80], at: 0, lasts: 0.1, gain: 0.06 },
  ],
  // The blip, and then the bloom.
  merge: [
    { wave: 'sine', hertz: [620, 660], at: 0, lasts: 0.08, gain: 0.3 },
    { wave: 'sine', hertz: [880, 990], at: 0.07, lasts: 0.18, gain: 0.34 },
  ],
  complete: melody([523.25, 659.25, 783.99, 1046.5]),
} satisfies Record<string, Tone[]>;

export function soundFrame({ step, refused }: Frame): void {
  if (refused) playTones(SOUNDS.bump);
  if (!step) return;
  const ending = { slid: SOUNDS.bump, destroyed: SOUNDS.destroy, merged: SOUNDS.merge };
  if (lagOf(step) > 0) playTones(SOUNDS.slide);
  playTones(ending[step.reports.at(-1)?.type ?? 'slid'], lagOf(step));
  if (isCleared(step.board)) playTones(SOUNDS.complete, durationOf(step));
}
