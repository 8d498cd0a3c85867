// Counts players across gateways without sending every id. Ids are random, so the smallest few of them
// say how densely all of them lie: the "k minimum values" sketch. Below k it is exact.

const KEPT = 8192;
const ID_SPACE = 2 ** 48;

const smallest = (values: number[]): number[] =>
  Array.from(Float64Array.from(new Set(values)).sort().subarray(0, KEPT));

/** Uses the first 48 bits of each UUID, which end just before its fixed ones. */
export const sketchOf = (playerIds: string[]): number[] =>
  smallest(playerIds.map((id) => parseInt(id.slice(0, 8) + id.slice(9, 13), 16)));

export function headCount(sketches: number[][]): number {
  const merged = smallest(sketches.flat());
  const last = merged[KEPT - 1];
  return last === undefined ? merged.length : Math.round(((KEPT - 1) * ID_SPACE) / last);
}
