import { useSearchParams } from 'react-router';

export interface Filters {
  text(name: string): string;
  /** The first value is the default, and stands in for any that is not listed. */
  choice<const Value extends string | number>(name: string, values: readonly [Value, ...Value[]]): Value;
  /** Null or an empty text removes a filter. */
  set(changes: Readonly<Record<string, string | number | null>>): void;
}

/** A page's filters live in its address, so that a link or a reload shows the same thing. */
export function useFilters(): Filters {
  const [params, setParams] = useSearchParams();
  return {
    text: (name) => params.get(name) ?? '',
    choice: (name, values) => values.find((value) => String(value) === params.get(name)) ?? values[0],
    set(changes) {
      // From the address itself, which is ahead of `params` when two changes come before a render.
      const next = new URLSearchParams(location.search);
      for (const [name, value] of Object.entries(changes)) {
        if (value === null || value === '') next.delete(name);
        else next.set(name, String(value));
      }
      setParams(next, { replace: true, preventScrollReset: true, flushSync: true });
    },
  };
}
