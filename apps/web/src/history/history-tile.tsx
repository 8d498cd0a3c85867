import { listFinishedBattles } from '@parlor/contracts';
import { ScrollText } from 'lucide-react';
import type { ReactNode } from 'react';
import { HubTile } from '../hub/hub-tile';
import { useApiQuery } from '../server';
import { verdictOf } from './verdict';

export default function HistoryTile(): ReactNode {
  const last = useApiQuery(listFinishedBattles, { limit: 1 }).data?.items[0];
  return (
    <HubTile to="/history" icon={ScrollText} title="Your battles">
      {last
        ? `${verdictOf(last)} against ${last.opponentName} last time.`
        : 'Each battle is kept, move by move.'}
    </HubTile>
  );
}
