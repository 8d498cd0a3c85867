export function percentile(values: readonly number[], share: number): number {
  const sorted = Float64Array.from(values).sort();
  return sorted[Math.min(sorted.length - 1, Math.floor(sorted.length * share))] ?? NaN;
}

export const median = (values: readonly number[]): number => percentile(values, 0.5);

export const rounded = (value: number, digits = 0): number => Number(value.toFixed(digits));

export function reportTarget(figure: string, target: string, isMet: boolean): void {
  console.log(`${figure} (target: ${target}): ${isMet ? 'met' : 'MISSED'}.`);
}
