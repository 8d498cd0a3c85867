import { listOpponents, type ReplyOf } from '@parlor/contracts';
import { preference } from '@parlor/ui';
import type { UseQueryResult } from '@tanstack/react-query';
import { useApiQuery } from '../server';

type Roster = ReplyOf<typeof listOpponents>;
export type Opponent = Roster['items'][number];

/** Whom every new battle against the AI is against, on this device. */
export const chosenLevel = preference<Opponent['level']>('opponent', [
  'novice',
  'apprentice',
  'sage',
  'enlightened',
]);

export const useRoster = (): UseQueryResult<Roster> =>
  useApiQuery(listOpponents, {}, { staleTime: Infinity });

export const useOpponent = (level: Opponent['level'] | null): Opponent | undefined =>
  useRoster().data?.items.find((opponent) => opponent.level === level);
