import type { RowChange } from '@parlor/event-store';
import { ALL_TIME, type Mark, Sheet } from '../tallies/sheet';

export const totals = new Sheet('totals', ['players', 'battlesFinished', 'puzzlesSolved', 'simulated']);

export const addToTotals = (...marks: Mark<(typeof totals.keys)[number]>[]): RowChange[] =>
  totals.add(ALL_TIME, '', marks);
