import type { Aggregate } from '@parlor/event-store';

/** One request for codes. Its stream is named by the hash of the request's secret. */
interface CodeBatch {
  readonly salt: string;
  readonly cardIds: readonly string[];
}

type BatchEvent = CodeBatch & { readonly type: 'BatchOrdered' };

export const decideBatch = (ordered: CodeBatch, batch: CodeBatch): BatchEvent[] =>
  ordered.cardIds.length > 0 ? [] : [{ type: 'BatchOrdered', ...batch }];

export const codeBatches: Aggregate<CodeBatch, BatchEvent> = {
  category: 'codeBatch',
  initial: { salt: '', cardIds: [] },
  evolve: (_, { salt, cardIds }) => ({ salt, cardIds }),
};
