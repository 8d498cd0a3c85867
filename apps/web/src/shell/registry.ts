import * as features from '../features';
import type { Feature } from './feature';

export const FEATURES: readonly Feature[] = Object.values(features);

export const inOrder = <Item extends { order: number }>(items: readonly Item[]): Item[] =>
  items.toSorted((a, b) => a.order - b.order);
