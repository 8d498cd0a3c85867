import type { Outlier, Proportion } from '@parlor/contracts';

const Z_95 = 1.959964;
const FALSE_ALARMS = 0.05;
const LEAST_SAMPLE = 30;

export const sum = (values: readonly number[]): number => values.reduce((total, value) => total + value, 0);

export const meanOf = (total: number, of: number): number | null => (of > 0 ? total / of : null);

/** With its Wilson interval, which stays honest for small samples and for rates near 0 or 1. */
export function proportionOf(count: number, of: number): Proportion {
  if (of === 0) return { count, of, rate: null, low: null, high: null };
  const squared = Z_95 ** 2;
  const centre = (count + squared / 2) / (of + squared);
  const margin = (Z_95 * Math.sqrt((count * (of - count)) / of + squared / 4)) / (of + squared);
  return {
    count,
    of,
    rate: count / of,
    low: count === 0 ? 0 : centre - margin,
    high: count === of ? 1 : centre + margin,
  };
}

const surprise = (seen: number, expected: number): number =>
  seen > 0 ? seen * Math.log(seen / expected) : 0;

/**
 * `among` is the number of rates judged together. By the Chernoff bound, chance gives a count so far to one
 * side with a probability of at most e^-divergence, for a rare event as for an even one.
 */
export function outlierOf({ count, of }: Proportion, expected: number | null, among = 1): Outlier {
  if (of < LEAST_SAMPLE || expected === null) return null;
  const divergence = surprise(count, of * expected) + surprise(of - count, of * (1 - expected));
  if (divergence <= Math.log((2 * among) / FALSE_ALARMS)) return null;
  return count > of * expected ? 'high' : 'low';
}
