import { Feather } from 'lucide-react';
import type { ReactNode } from 'react';
import { HubTile } from '../hub/hub-tile';

export default function WorkshopTile(): ReactNode {
  return (
    <HubTile to="/workshop" icon={Feather} title="Workshop">
      Turn a thought of your own into a card.
    </HubTile>
  );
}
