import { type DraftOf, listActiveBattles, startBattle } from '@parlor/contracts';
import { useNavigate } from 'react-router';
import { useApiMutation } from '../../server';

export type AiLevel = DraftOf<typeof startBattle>['opponent']['ai'];

/** Starts a battle with the active deck, and goes to it. */
export function useStartBattle(): { start: (ai: AiLevel, clock: boolean) => void; starting: boolean } {
  const navigate = useNavigate();
  const { mutate, isPending } = useApiMutation(startBattle, {
    onSuccess: ({ id }) => navigate(`/battles/${id}`),
    refreshes: [listActiveBattles],
  });
  return { start: (ai, clock) => mutate({ opponent: { ai }, clock }), starting: isPending };
}
