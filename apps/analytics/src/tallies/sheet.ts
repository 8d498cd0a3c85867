import type { Day } from '@parlor/formats';
import { add, type RowChange } from '@parlor/event-store';
import { Tally } from './tally.entity';

/** Stands for the day in a row that belongs to none. */
export const ALL_TIME = '';

export type Mark<Key> = readonly [key: Key, amount: number | boolean];
export type Counts<Key> = (key: Key) => number;

export const upTo = (last: number): number[] => Array.from({ length: last + 1 }, (_, index) => index);

/** Marks that take back earlier ones. */
export const undone = <Key>(marks: readonly Mark<Key>[]): Mark<Key>[] =>
  marks.map(([key, amount]) => [key, -Number(amount)]);

/**
 * Counters that change together, kept as one array for each day and slice. A key's place is stored and its
 * name is not: add keys at the end, because any other change needs a rebuild.
 */
export class Sheet<Key extends string | number> {
  private readonly places: ReadonlyMap<Key, number>;

  constructor(
    readonly name: string,
    readonly keys: readonly Key[],
  ) {
    this.places = new Map(keys.map((key, place) => [key, place]));
  }

  /** No change at all if the marks cancel out. */
  add(day: Day, slice: string, marks: readonly Mark<Key>[]): RowChange[] {
    const counts = new Array<number>(this.keys.length).fill(0);
    for (const [key, amount] of marks) {
      const place = this.placeOf(key);
      counts[place] = (counts[place] ?? 0) + Number(amount);
    }
    counts.length = counts.findLastIndex((count) => count !== 0) + 1;
    return counts.length > 0 ? [add(Tally, { sheet: this.name, day, slice }, { counts })] : [];
  }

  sum(rows: readonly Pick<Tally, 'counts'>[]): Counts<Key> {
    const sums = new Array<number>(this.keys.length).fill(0);
    for (const { counts } of rows)
      counts.forEach((count, place) => (sums[place] = (sums[place] ?? 0) + count));
    return (key) => sums[this.placeOf(key)] ?? 0;
  }

  private placeOf(key: Key): number {
    const place = this.places.get(key);
    if (place === undefined) throw new Error(`The ${this.name} sheet has no counter for ${key}.`);
    return place;
  }
}
