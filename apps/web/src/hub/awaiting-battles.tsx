import { ButtonLink, EmptyState } from '@parlor/ui';
import type { ComponentProps, ReactNode } from 'react';

/** The empty state of anything that battles fill. It leads to the front page, where they start. */
export function AwaitingBattles(props: Omit<ComponentProps<typeof EmptyState>, 'action'>): ReactNode {
  const play = (
    <ButtonLink to="/" variant="primary">
      Play a battle
    </ButtonLink>
  );
  return <EmptyState {...props} action={play} />;
}
