import { loudness } from './device-settings';

const SECONDS = 0.15;
let audio: AudioContext | undefined;
let quietAt = 0;

/** One note at the chosen volume, so that the slider can be set by ear. */
export function playChime(): void {
  if (loudness() === 0) return;
  audio ??= new AudioContext();
  if (audio.currentTime < quietAt) return;
  quietAt = audio.currentTime + SECONDS;
  const note = new OscillatorNode(audio, { frequency: 660 });
  const fade = new GainNode(audio);
  fade.gain.setValueAtTime(0.3 * loudness(), audio.currentTime).linearRampToValueAtTime(0, quietAt);
  note.connect(fade).connect(audio.destination);
  note.start();
  note.stop(quietAt);
}
