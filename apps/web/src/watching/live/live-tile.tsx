import { listLiveBattles } from '@parlor/contracts';
import { Eye } from 'lucide-react';
import type { ReactNode } from 'react';
import { HubTile } from '../../hub/hub-tile';
import { useApiQuery } from '../../server';

export default function LiveTile(): ReactNode {
  const newest = useApiQuery(listLiveBattles, { limit: 1 }).data?.items[0];
  return (
    <HubTile to="/live" icon={Eye} title="Live battles">
      {newest
        ? `${newest.players[0].nickname} is playing ${newest.players[1].nickname} now.`
        : 'Watch other people play.'}
    </HubTile>
  );
}
