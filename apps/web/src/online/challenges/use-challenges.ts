import {
  acceptChallenge,
  type Challenge,
  declineChallenge,
  getChallenge,
  listChallenges,
  withdrawChallenge,
} from '@parlor/contracts';
import { errorMessage, toast } from '@parlor/ui';
import type { UseQueryResult } from '@tanstack/react-query';
import { useLocation, useNavigate } from 'react-router';
import { refresh, useApiMutation, useApiQuery, useSession } from '../../server';

/** No news tells of an expiry, and a visitor has no socket, so an open challenge is read again. */
const READ_AGAIN_MS = 5000;

export function useOpenChallenges(): { incoming: Challenge[]; outgoing: Challenge[] } {
  const playerId = useSession().data?.playerId;
  const { data } = useApiQuery(
    listChallenges,
    {},
    { refetchInterval: ({ state }) => Boolean(state.data?.items.length) && READ_AGAIN_MS },
  );
  const open = data?.items ?? [];
  return {
    incoming: open.filter(({ challenger }) => challenger.id !== playerId),
    outgoing: open.filter(({ challenger }) => challenger.id === playerId),
  };
}

export const useChallenge = (id: string | undefined): UseQueryResult<Challenge> =>
  useApiQuery(
    getChallenge,
    { id: id ?? '' },
    { enabled: Boolean(id), refetchInterval: ({ state }) => state.data?.status === 'open' && READ_AGAIN_MS },
  );

/** Props for a `Button`. */
interface Answer {
  readonly busy: boolean;
  readonly onClick: () => void;
}

function explain(refusal: Error): void {
  toast(errorMessage(refusal), 'error');
  void refresh('matchmaking');
}

export function useAnswers(id: string): Record<'accept' | 'decline' | 'withdraw', Answer> {
  const navigate = useNavigate();
  const { pathname } = useLocation();
  const accept = useApiMutation(acceptChallenge, {
    inlineError: true,
    onSuccess({ battleId }) {
      const battle = `/battles/${battleId}`;
      // The `matched` frame may have come before this reply.
      if (location.pathname !== battle)
        return navigate(battle, { replace: pathname === `/challenges/${id}` });
    },
  });
  const decline = useApiMutation(declineChallenge, { inlineError: true });
  const withdraw = useApiMutation(withdrawChallenge, { inlineError: true });
  const answer = ({ isPending, mutateAsync }: typeof withdraw): Answer => ({
    busy: isPending,
    onClick: () => void mutateAsync({ id }).catch(explain),
  });
  return { accept: answer(accept), decline: answer(decline), withdraw: answer(withdraw) };
}
