import { preference, usePreference } from '@parlor/ui';

const sound = preference('puzzles.sound', ['on', 'off']);

interface Senses {
  /** From 0, which is muted, to 1. */
  readonly volume: number;
  readonly reducedMotion: boolean;
  toggleSound(): void;
}

export function useSenses(): Senses {
  const [choice, choose] = usePreference(sound);
  return {
    volume: choice === 'on' ? 0.8 : 0,
    reducedMotion: matchMedia('(prefers-reduced-motion: reduce)').matches,
    toggleSound: () => choose(choice === 'on' ? 'off' : 'on'),
  };
}
