import { ButtonLink } from '@parlor/ui';
import { ExternalLink } from 'lucide-react';
import type { ReactNode } from 'react';

/** Opens a page of the game in a new tab. */
export const GameLink = ({ to, children }: { to: string; children: ReactNode }): ReactNode => (
  <ButtonLink to={`${location.origin}${to}`} target="_blank" icon={ExternalLink}>
    {children}
  </ButtonLink>
);
