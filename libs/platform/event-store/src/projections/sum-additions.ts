import type { ObjectLiteral } from 'typeorm';
import type { RowChange } from './row-change';

export type Addition = Extract<RowChange, { kind: 'add' }>;
type Amount = number | number[];

/** An array's sum is the caller's own, and is changed in place. */
function plus(sum: Amount | undefined, amount: Amount): Amount {
  if (typeof amount === 'number') return ((sum as number | undefined) ?? 0) + amount;
  const sums = (sum as number[] | undefined) ?? [];
  for (let place = 0; place < amount.length; place++) sums[place] = (sums[place] ?? 0) + (amount[place] ?? 0);
  return sums;
}

/**
 * One row for each key, because each update of a row within a transaction makes the next one slower. They
 * are sorted, so that two replicas lock shared rows in the same order.
 */
export function sumAdditions(additions: readonly Addition[]): { sums: ObjectLiteral[]; counters: string[] } {
  const rows = new Map<string, ObjectLiteral>();
  const zeros: Record<string, Amount> = {};
  for (const { key, amounts } of additions) {
    const name = JSON.stringify(
      Object.keys(key)
        .sort()
        .map((column) => key[column]),
    );
    const row = rows.get(name) ?? { ...key };
    rows.set(name, row);
    for (const [counter, amount] of Object.entries<Amount>(amounts)) {
      row[counter] = plus(row[counter], amount);
      zeros[counter] ??= typeof amount === 'number' ? 0 : [];
    }
  }
  const sums = [...rows.keys()].sort().map((name) => ({ ...zeros, ...rows.get(name) }));
  return { sums, counters: Object.keys(zeros) };
}
