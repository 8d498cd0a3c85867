import { Button } from '@parlor/ui';
import type { UseInfiniteQueryResult } from '@tanstack/react-query';
import type { ReactNode } from 'react';
import { Answer } from '../server/answer';
import type { TableProps } from './data-table';
import { Figure } from './figure';

interface PagedListProps<Row> extends Pick<TableProps<Row>, 'columns' | 'rowKey'> {
  readonly title: string;
  readonly query: UseInfiniteQueryResult<Row[]>;
  readonly empty: string;
  readonly half?: boolean;
}

export function PagedList<Row>({ query, ...figure }: PagedListProps<Row>): ReactNode {
  return (
    <Answer query={query}>
      {(rows) => (
        <Figure
          {...figure}
          rows={rows}
          stacked
          summary={query.hasNextPage && `The first ${rows.length}. An export holds the rows that are shown.`}
        >
          {query.hasNextPage && (
            <Button
              variant="quiet"
              busy={query.isFetchingNextPage}
              onClick={() => void query.fetchNextPage()}
            >
              Show more
            </Button>
          )}
        </Figure>
      )}
    </Answer>
  );
}
