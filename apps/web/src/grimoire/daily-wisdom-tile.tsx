import { getDailyWisdom } from '@parlor/contracts';
import { excerptInLines } from '@parlor/ui';
import { useQuery } from '@tanstack/react-query';
import { Sunrise } from 'lucide-react';
import type { ReactNode } from 'react';
import { localDate } from '../dates';
import { HubTile } from '../hub/hub-tile';
import { type BookCard, useApiQuery, useCards } from '../server';

function useCardOfTheDay(date: string): BookCard | undefined {
  const fromServer = useApiQuery(getDailyWisdom, { date });
  const cards = useCards().data?.all;
  const onDevice = useQuery({
    queryKey: ['wisdom-on-device', date],
    queryFn: async () => (await import('./wisdom-on-device')).cardOfTheDayAmong(cards ?? [])(date),
    enabled: fromServer.failureCount > 0 && cards !== undefined,
  });
  return fromServer.data?.card ?? onDevice.data;
}

export default function DailyWisdomTile(): ReactNode {
  const card = useCardOfTheDay(localDate());
  return (
    <HubTile to={card ? `/cards/${card.id}` : '/grimoire/book'} icon={Sunrise} title="Daily wisdom">
      {card ? <q lang={card.language}>{excerptInLines(card)}</q> : 'One card a day, the same for everyone.'}
    </HubTile>
  );
}
