import { ButtonLink, EmptyState } from '@parlor/ui';
import { UserRound } from 'lucide-react';
import type { ReactNode } from 'react';

/** A visitor is not made a guest here: they may have come to sign in. */
export function VisitorWelcome(): ReactNode {
  const actions = (
    <>
      <ButtonLink to="/sign-in" variant="primary">
        Sign in
      </ButtonLink>
      <ButtonLink to="/sign-up">Create an account</ButtonLink>
    </>
  );
  return (
    <EmptyState icon={UserRound} title="You are not signed in" action={actions}>
      You need no account to play. With one, your cards, decks and puzzles follow you to any device.
    </EmptyState>
  );
}
