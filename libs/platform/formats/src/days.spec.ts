import { addDays, dayOf, daysBetween } from './days';

it('gives the day in UTC, whatever zone the time is written in', () => {
  expect([dayOf('2027-01-01T00:30:00+02:00'), dayOf(-1)]).toEqual(['2026-12-31', '1969-12-31']);
});

it('counts across a leap day, both ways', () => {
  expect([addDays('2028-02-28', 2), addDays('2028-03-01', -1)]).toEqual(['2028-03-01', '2028-02-29']);
  expect(daysBetween('2028-02-28', '2028-03-01')).toBe(2);
});
