import { melody, playTones } from '../../sound/synth';

const SECONDS = 0.15;
let quietAt = 0;

/** One note at the chosen volume, so that the slider can be set by ear. */
export function playChime(): void {
  if (performance.now() < quietAt) return;
  quietAt = performance.now() + SECONDS * 1000;
  playTones(melody([660], { lasts: 2 * SECONDS }));
}
