import type { Day } from '@parlor/formats';
import type { AiLevel } from '@parlor/card-ai';
import { type BySeat, type CardStats, type Result, SEATS, type Theme } from '@parlor/card-rules';
import type { BattleMode } from '@parlor/contracts';
import type { RowChange } from '@parlor/event-store';
import { addToTotals } from '../overview/totals.sheet';
import type { Mark } from '../tallies/sheet';
import {
  battleSlice,
  type CardKey,
  cardTableAt,
  LAST_ROUND,
  type ResultKey,
  results,
} from './balance.sheets';

interface Side {
  readonly ai: AiLevel | null;
  /** How often each card was played, in the order of first play. */
  readonly plays: readonly (readonly [cardId: string, times: number])[];
}

/** It does not say who played. */
export interface BattleFinished {
  readonly type: 'BattleFinished';
  readonly day: Day;
  readonly mode: BattleMode;
  readonly catalogVersion: number;
  readonly result: Result;
  readonly rounds: number;
  readonly sides: BySeat<Side>;
}

type Cards = ReadonlyMap<string, CardStats>;

function themeOf({ plays }: Side, cards: Cards): Theme | undefined {
  const times = new Map<Theme, number>();
  for (const [cardId, count] of plays) {
    const theme = cards.get(cardId)?.primaryTheme;
    if (theme) times.set(theme, (times.get(theme) ?? 0) + count);
  }
  const most = Math.max(...times.values());
  return [...times].find(([, count]) => count === most)?.[0];
}

function resultMarks(
  { result: { winner, by }, rounds, sides }: BattleFinished,
  cards: Cards,
): Mark<ResultKey>[] {
  const keys: ResultKey[] = [`by ${by}`, `round ${Math.min(rounds, LAST_ROUND)}`];
  for (const seat of SEATS) {
    const { ai } = sides[seat];
    if (ai) keys.push(`${winner === null ? 'drew with' : winner === seat ? 'lost to' : 'beat'} ${ai}`);
  }
  if (winner !== null) {
    keys.push(winner === 0 ? 'first seat won' : 'second seat won');
    const [won, lost] = [themeOf(sides[winner], cards), themeOf(sides[winner === 0 ? 1 : 0], cards)];
    if (won && lost) keys.push(`${won} beat ${lost}`);
  }
  return keys.map((key) => [key, 1]);
}

function cardMarks({ result, sides }: BattleFinished, cards: Cards): Mark<CardKey>[] {
  const marks: Mark<CardKey>[] = [];
  for (const seat of SEATS.filter((one) => !sides[one].ai)) {
    marks.push(['sides', 1]);
    for (const [id] of sides[seat].plays)
      if (cards.has(id)) marks.push([`played ${id}`, 1], [`won with ${id}`, result.winner === seat]);
  }
  return marks;
}

export function countBattle(battle: BattleFinished): RowChange[] {
  const { day, catalogVersion, mode } = battle;
  const [slice, { sheet, cards }] = [battleSlice(catalogVersion, mode), cardTableAt(catalogVersion)];
  return [
    ...addToTotals(['battlesFinished', 1]),
    ...results.add(day, slice, resultMarks(battle, cards)),
    ...sheet.add(day, slice, cardMarks(battle, cards)),
  ];
}
