import { utcDate } from './calendar';
import { cardOfTheDay } from './card-of-the-day';

it.each(['2027-01-01', '2028-02-01', '1969-11-01'])(
  'shows every card once in the 139 days from %s',
  (first) => {
    const dates = Array.from({ length: 139 }, (_, day) =>
      utcDate(new Date(Date.parse(first) + day * 86_400_000)),
    );
    expect(new Set(dates.map((date) => cardOfTheDay(date).id)).size).toBe(139);
  },
);
