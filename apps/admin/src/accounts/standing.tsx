import type { FoundPlayer } from '@parlor/contracts';
import { Badge } from '@parlor/ui';
import type { ReactNode } from 'react';

export function standingOf({ banned, bot, name }: FoundPlayer): string {
  if (banned) return 'Banned';
  if (bot) return 'Bot';
  return name === null ? 'Guest' : 'Member';
}

export const Standing = ({ player }: { player: FoundPlayer }): ReactNode => (
  <Badge tone={player.banned ? 'danger' : undefined}>{standingOf(player)}</Badge>
);
