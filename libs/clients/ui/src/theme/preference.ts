import { useSyncExternalStore } from 'react';

export interface Preference<Value extends string> {
  get(): Value;
  set(value: Value): void;
  subscribe(listener: () => void): () => void;
}

/** A choice kept on this device, the first value by default. Without storage it lasts for the visit. */
export function preference<const Value extends string>(
  name: string,
  values: readonly [Value, ...Value[]],
): Preference<Value> {
  const key = `parlor.${name}`;
  const listeners = new Set<() => void>();
  let current = values[0];
  try {
    current = values.find((value) => value === localStorage.getItem(key)) ?? current;
  } catch {
    // Storage is blocked.
  }
  // An event without a key means that the storage was cleared.
  globalThis.addEventListener?.('storage', (event) => {
    if (event.key !== null) return;
    current = values[0];
    for (const listener of listeners) listener();
  });
  return {
    get: () => current,
    set(value) {
      current = value;
      for (const listener of listeners) listener();
      try {
        // The default is never stored, so a tab that returns to it after a sign-out leaves nothing.
        if (value === values[0]) localStorage.removeItem(key);
        else localStorage.setItem(key, value);
      } catch {
        // Storage is blocked or full.
      }
    },
    subscribe(listener) {
      listeners.add(listener);
      return () => void listeners.delete(listener);
    },
  };
}

export function usePreference<Value extends string>({
  subscribe,
  get,
  set,
}: Preference<Value>): [Value, (value: Value) => void] {
  return [useSyncExternalStore(subscribe, get), set];
}
