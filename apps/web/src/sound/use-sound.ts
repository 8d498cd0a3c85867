import { useEffect, useEffectEvent } from 'react';
import { playTones, type Tone } from './synth';

/** Plays the tones when the component appears, and again whenever `occasion` changes. */
export function useSound(tones: readonly Tone[], occasion?: unknown): void {
  const play = useEffectEvent(() => playTones(tones));
  useEffect(() => play(), [occasion]);
}
