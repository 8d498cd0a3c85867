import type { z } from 'zod';

const PREFIX = 'parlor.puzzles.';

/** Storage can be blocked or full. Then what it would have kept lasts only for the visit. */
function orElse<Value>(attempt: () => Value, fallback: Value): Value {
  try {
    return attempt();
  } catch {
    return fallback;
  }
}

export const readStored = <Value>(name: string, shape: z.ZodType<Value>): Value | undefined =>
  orElse(() => shape.parse(JSON.parse(localStorage.getItem(PREFIX + name) ?? '')), undefined);

export const store = (name: string, value: unknown): void =>
  orElse(() => localStorage.setItem(PREFIX + name, JSON.stringify(value)), undefined);
