import { getSatchel } from '@parlor/contracts';
import { Badge } from '@parlor/ui';
import { Gift } from 'lucide-react';
import type { ReactNode } from 'react';
import { HubTile } from '../../hub/hub-tile';
import { useApiQuery } from '../../server';

export default function PacksTile(): ReactNode {
  const packs = useApiQuery(getSatchel, {}).data?.packs ?? 0;
  return (
    <HubTile
      to="/grimoire/packs"
      icon={Gift}
      title="Packs"
      badge={packs > 0 && <Badge tone="accent">{packs} to open</Badge>}
    >
      New cards for your Grimoire, earned in battles and puzzles.
    </HubTile>
  );
}
