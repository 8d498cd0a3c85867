import { addDays } from '@parlor/formats';
import { CATALOG } from '@parlor/card-catalog';
import { cardOfTheDay } from './card-of-the-day';

it.each(['2027-01-01', '2028-02-01', '1969-11-01'])('shows every card before any twice, from %s', (first) => {
  const shown = CATALOG.cards.map((_, day) => cardOfTheDay(addDays(first, day)).id);
  expect(new Set(shown).size).toBe(CATALOG.cards.length);
});
