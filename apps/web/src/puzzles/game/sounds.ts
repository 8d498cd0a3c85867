import { isCleared } from '@parlor/puzzle-rules';
import type { Frame } from './director';
import { durationOf, lagOf } from './timing';

/** One oscillator: its pitch glides from `hertz[0]` to `hertz[1]` while it dies away. Times are in seconds. */
interface Tone {
  readonly wave: OscillatorType;
  readonly hertz: readonly [number, number];
  readonly at: number;
  readonly lasts: number;
  readonly gain: number;
}

const chime = (hertz: number, index: number): Tone => ({
  wave: 'triangle',
  hertz: [hertz, hertz],
  at: index * 0.09,
  lasts: 0.45,
  gain: 0.22,
});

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
  complete: [523.25, 659.25, 783.99, 1046.5].map(chime),
} satisfies Record<string, Tone[]>;

const ATTACK = 0.008;
const SILENCE = 0.0001;
let audio: AudioContext | undefined;

function sound(name: keyof typeof SOUNDS, delayMs: number, volume: number): void {
  // Browsers allow sound only after an input, and every frame follows one.
  audio ??= new AudioContext();
  if (audio.state === 'suspended') void audio.resume();
  for (const { wave, hertz, at, lasts, gain } of SOUNDS[name]) {
    const start = audio.currentTime + delayMs / 1000 + at;
    const oscillator = new OscillatorNode(audio, { type: wave });
    oscillator.frequency
      .setValueAtTime(hertz[0], start)
      .exponentialRampToValueAtTime(hertz[1], start + lasts);
    const envelope = new GainNode(audio, { gain: 0 });
    envelope.gain
      .setValueAtTime(0, start)
      .linearRampToValueAtTime(gain * volume, start + ATTACK)
      .exponentialRampToValueAtTime(SILENCE, start + lasts);
    oscillator.connect(envelope).connect(audio.destination);
    oscillator.start(start);
    oscillator.stop(start + lasts);
  }
}

/** `volume` runs from 0 to 1. */
export function soundFrame({ step, refused }: Frame, volume: number): void {
  if (volume === 0 || typeof AudioContext === 'undefined') return;
  if (refused) sound('bump', 0, volume);
  if (!step) return;
  const ending = { slid: 'bump', destroyed: 'destroy', merged: 'merge' } as const;
  if (lagOf(step) > 0) sound('slide', 0, volume);
  sound(ending[step.reports.at(-1)?.type ?? 'slid'], lagOf(step), volume);
  if (isCleared(step.board)) sound('complete', durationOf(step), volume);
}
