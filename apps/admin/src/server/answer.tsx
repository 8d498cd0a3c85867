import { errorMessage, ErrorState, Loading } from '@parlor/ui';
import type { UseQueryResult } from '@tanstack/react-query';
import type { ReactNode } from 'react';
import { clockTime } from '../figures/format';
import { Notice } from '../shell/notice';
import { statusOf } from './client';

interface AnswerProps<Data> {
  readonly query: Pick<UseQueryResult<Data>, 'data' | 'error' | 'dataUpdatedAt'> & { refetch(): unknown };
  /** Shown when the address names nothing. */
  readonly missing?: ReactNode;
  readonly children: (data: Data) => ReactNode;
}

/** A query's data, which never passes for current once a reading has failed. */
export function Answer<Data>({ query, missing, children }: AnswerProps<Data>): ReactNode {
  const { data, error, dataUpdatedAt } = query;
  if (missing && (statusOf(error) === 404 || statusOf(error) === 400)) return missing;
  if (data === undefined)
    return error ? <ErrorState error={error} onRetry={() => query.refetch()} /> : <Loading />;
  return (
    <>
      {error && (
        <Notice tone="danger">
          {errorMessage(error)} This is how it stood at {clockTime(new Date(dataUpdatedAt).toISOString())}{' '}
          UTC.
        </Notice>
      )}
      {children(data)}
    </>
  );
}
