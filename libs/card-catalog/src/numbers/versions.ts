import type { CardStats } from '@parlor/card-rules';
import { statsOf, type CardRow } from './card-row';
import { VERSION_1 } from './version-1';

/** The version that new battles begin with. */
export const CATALOG_VERSION = 1;

const TABLES: Readonly<Record<number, readonly CardRow[]>> = { 1: VERSION_1 };
const statsByVersion = new Map<number, ReadonlyMap<string, CardStats>>();

export function statsAt(version: number): ReadonlyMap<string, CardStats> {
  const known = statsByVersion.get(version);
  if (known) return known;
  const table = TABLES[version];
  if (!table) throw new Error(`There is no catalogue version ${version}; the newest is ${CATALOG_VERSION}.`);
  const stats = new Map(table.map(statsOf).map((card) => [card.id, card]));
  statsByVersion.set(version, stats);
  return stats;
}
