import { getDailyWisdom } from '@parlor/contracts';
import { Sunrise } from 'lucide-react';
import type { ReactNode } from 'react';
import { HubTile } from '../hub/hub-tile';
import { useApiQuery } from '../server';

/** The date on the player's own calendar. */
function localDate(now: Date): string {
  const parts = [now.getFullYear(), now.getMonth() + 1, now.getDate()];
  return parts.map((part) => String(part).padStart(2, '0')).join('-');
}

export default function DailyWisdomTile(): ReactNode {
  const card = useApiQuery(getDailyWisdom, { date: localDate(new Date()) }).data?.card;
  return (
    <HubTile to={card ? `/cards/${card.id}` : '/grimoire/book'} icon={Sunrise} title="Daily wisdom">
      {card ? <q lang={card.language}>{card.excerpt}</q> : 'One card a day, the same for everyone.'}
    </HubTile>
  );
}
