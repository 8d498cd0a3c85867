import {
  getDailyPuzzle,
  getPuzzleProgress,
  getSatchel,
  listCollection,
  listCustomCards,
  listDecks,
  listOpponents,
  listPuzzleLevels,
} from '@parlor/contracts';
import { localDate } from '../dates';
import { useApiQuery, useCards } from '../server';

const UNTIL_NEWS = { staleTime: Infinity };

/** Reads what the offline screens need, whether or not they were visited. True once the device has it all. */
export function useStock(): boolean {
  const today = localDate();
  const queries = [
    useCards(),
    useApiQuery(listOpponents, {}, UNTIL_NEWS),
    useApiQuery(listPuzzleLevels, {}, UNTIL_NEWS),
    useApiQuery(listCollection, {}, UNTIL_NEWS),
    useApiQuery(listCustomCards, {}, UNTIL_NEWS),
    useApiQuery(getSatchel, {}, UNTIL_NEWS),
    useApiQuery(listDecks, {}, UNTIL_NEWS),
    useApiQuery(getPuzzleProgress, { today }, UNTIL_NEWS),
  ];
  useApiQuery(getDailyPuzzle, { date: today }, UNTIL_NEWS);
  return queries.every(({ data, isEnabled }) => data !== undefined || !isEnabled);
}

/** While it is mounted, the server's news keeps the device's copies fresh. */
export default function Stock(): null {
  useStock();
  return null;
}
