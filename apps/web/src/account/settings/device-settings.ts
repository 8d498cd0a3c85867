import type { ChosenSettings } from '@parlor/contracts';
import { colourScheme } from '@parlor/ui';
import { useSyncExternalStore } from 'react';

export type Settings = Required<ChosenSettings>;

const DEFAULTS: Settings = {
  theme: 'system',
  reducedMotion: false,
  sound: true,
  volume: 70,
  battleClock: true,
};
const KEY = 'parlor.settings';
const stillDevice = matchMedia('(prefers-reduced-motion: reduce)');
const listeners = new Set<() => void>();

function readStored(): ChosenSettings {
  try {
    const stored = Object.entries(JSON.parse(localStorage.getItem(KEY) ?? '{}') as object);
    return Object.fromEntries(
      stored.filter(([name, value]) => typeof value === typeof DEFAULTS[name as keyof Settings]),
    );
  } catch {
    return {};
  }
}

let chosen = readStored();
let current: Settings = { ...DEFAULTS, ...chosen };

function takeEffect(settings: ChosenSettings): void {
  chosen = settings;
  current = { ...DEFAULTS, ...chosen };
  document.documentElement.dataset.motion = current.reducedMotion ? 'reduced' : 'system';
  if (colourScheme.get() !== current.theme) colourScheme.set(current.theme);
  for (const listener of listeners) listener();
}

takeEffect({ ...chosen, ...(colourScheme.get() !== 'system' && { theme: colourScheme.get() }) });
addEventListener('storage', ({ key }) => key === KEY && takeEffect(readStored()));
stillDevice.addEventListener('change', () => takeEffect(chosen));

export const chosenOnDevice = (): ChosenSettings => chosen;

/** They are kept here too, for visitors and so that they apply before the server has answered. */
export function keepOnDevice(settings: ChosenSettings): void {
  takeEffect(settings);
  try {
    localStorage.setItem(KEY, JSON.stringify(settings));
  } catch {
    // Storage is blocked or full: they last for the visit.
  }
}

function subscribe(listener: () => void): () => void {
  listeners.add(listener);
  return () => void listeners.delete(listener);
}

export const currentSettings = (): Settings => current;
export const useSettings = (): Settings => useSyncExternalStore(subscribe, currentSettings);

/** True if either the player or their device asks for it. */
export const reducesMotion = (): boolean => current.reducedMotion || stillDevice.matches;

/** The gain to give every sound, from 0 to 1. Squared, because the ear is not linear. */
export const loudness = (): number => (current.sound ? (current.volume / 100) ** 2 : 0);
