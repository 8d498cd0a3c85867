import { Button, ButtonLink, EmptyState, usePageTitle } from '@parlor/ui';
import { BookDashed, RotateCw, TriangleAlert } from 'lucide-react';
import type { ReactNode } from 'react';

export function NotFound(): ReactNode {
  usePageTitle('Page not found');
  return (
    <EmptyState
      icon={BookDashed}
      title="This page is not in the book"
      action={
        <ButtonLink to="/" variant="primary">
          Go to the front page
        </ButtonLink>
      }
    >
      The link may be mistyped, or what it led to may be gone.
    </EmptyState>
  );
}

export function Crashed(): ReactNode {
  usePageTitle('Something went wrong');
  const actions = (
    <>
      <Button variant="primary" icon={RotateCw} onClick={() => location.reload()}>
        Reload
      </Button>
      <ButtonLink to="/" reloadDocument>
        Go to the front page
      </ButtonLink>
    </>
  );
  return (
    <div role="alert">
      <EmptyState icon={TriangleAlert} title="This screen could not be shown" action={actions}>
        Every move that was confirmed is safe. Check your connection, then reload.
      </EmptyState>
    </div>
  );
}
