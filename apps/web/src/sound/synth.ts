import { loudness } from '../account/settings/device-settings';

/** One voice: its pitch glides from `hertz[0]` to `hertz[1]` while it dies away. Times are in seconds. */
export interface Tone {
  /** `rustle` is noise around that pitch, like paper. */
  readonly wave: OscillatorType | 'rustle';
  readonly hertz: readonly [number, number];
  readonly at: number;
  readonly lasts: number;
  readonly gain: number;
}

/** Bell-like notes, one after another. */
export const melody = (
  notes: readonly number[],
  { at = 0, apart = 0.09, lasts = 0.45, gain = 0.22 } = {},
): Tone[] =>
  notes.map((hertz, index) => ({
    wave: 'triangle',
    hertz: [hertz, hertz],
    at: at + index * apart,
    lasts,
    gain,
  }));

const ATTACK = 0.008;
const SILENCE = 0.0001;
let audio: AudioContext | undefined;
let noise: AudioBuffer | undefined;

/** Nothing while muted, or before the first input: a browser would save those sounds up and play them at once. */
function speakers(): AudioContext | undefined {
  if (loudness() === 0 || navigator.userActivation?.hasBeenActive === false) return undefined;
  audio ??= new AudioContext();
  if (audio.state !== 'running') void audio.resume();
  return audio;
}

// Safari starts audio only during an input, and a battle's sounds come later, from the socket.
for (const input of ['click', 'keydown']) addEventListener(input, speakers);

function whiteNoise(context: AudioContext): AudioBuffer {
  const buffer = context.createBuffer(1, context.sampleRate, context.sampleRate);
  buffer.copyToChannel(
    Float32Array.from({ length: buffer.length }, () => 2 * Math.random() - 1),
    0,
  );
  return buffer;
}

function voice(
  context: AudioContext,
  wave: Tone['wave'],
): [AudioScheduledSourceNode, OscillatorNode | BiquadFilterNode] {
  if (wave !== 'rustle') {
    const oscillator = new OscillatorNode(context, { type: wave });
    return [oscillator, oscillator];
  }
  noise ??= whiteNoise(context);
  const source = new AudioBufferSourceNode(context, { buffer: noise, loop: true });
  const filter = new BiquadFilterNode(context, { type: 'bandpass' });
  source.connect(filter);
  return [source, filter];
}

/** Plays them at the player's volume. */
export function playTones(tones: readonly Tone[], delayMs = 0): void {
  const context = speakers();
  if (!context) return;
  for (const { wave, hertz, at, lasts, gain } of tones) {
    const start = context.currentTime + delayMs / 1000 + at;
    const [source, pitched] = voice(context, wave);
    pitched.frequency.setValueAtTime(hertz[0], start).exponentialRampToValueAtTime(hertz[1], start + lasts);
    const envelope = new GainNode(context, { gain: 0 });
    envelope.gain
      .setValueAtTime(0, start)
      .linearRampToValueAtTime(gain * loudness(), start + ATTACK)
      .exponentialRampToValueAtTime(SILENCE, start + lasts);
    pitched.connect(envelope).connect(context.destination);
    source.start(start);
    source.stop(start + lasts);
  }
}
