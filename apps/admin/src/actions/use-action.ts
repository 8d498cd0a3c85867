import type { Endpoint, ReplyOf } from '@parlor/contracts';
import { useMutation, type UseMutationResult } from '@tanstack/react-query';
import { useRef } from 'react';
import { v4 as uuid } from 'uuid';
import { call, queryClient } from '../server/client';

/** Sending the same input again keeps its `commandId`, so a try whose answer was lost cannot count twice. */
export function useAction<E extends Endpoint>(
  endpoint: E,
  onDone: (reply: ReplyOf<E>) => unknown,
): UseMutationResult<ReplyOf<E>, Error, object> {
  const last = useRef({ input: '', commandId: '' });
  return useMutation({
    mutationFn(fields: object) {
      const input = JSON.stringify(fields);
      if (input !== last.current.input) last.current = { input, commandId: uuid() };
      return call(endpoint, { ...fields, commandId: last.current.commandId });
    },
    async onSuccess(reply) {
      await onDone(reply);
      // A first read that is under way may predate the action, and invalidating alone would keep it.
      void queryClient
        .cancelQueries({ predicate: ({ state }) => state.data === undefined })
        .then(() => queryClient.invalidateQueries());
    },
    gcTime: 0,
  });
}
