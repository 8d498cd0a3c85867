import { faultOf, readRange } from './day-range';

describe('a range of days', () => {
  it.each([
    ['', '', '2027-02-04', '2027-03-05'],
    ['2027-01-01', '', '2027-01-01', '2027-03-05'],
    ['', '2027-01-30', '2027-01-01', '2027-01-30'],
    ['2027-02-30', 'soon', '2027-02-04', '2027-03-05'],
  ])('reads %j to %j as %s to %s', (askedFrom, askedTo, from, to) => {
    expect(readRange({ from: askedFrom, to: askedTo }, '2027-03-05')).toEqual({ from, to });
  });

  it('may be one day or two years, but not backwards or longer', () => {
    const from = '2027-01-01';
    const faults = [from, '2028-12-31', '2026-12-31', '2029-01-01'].map((to) => faultOf({ from, to }));
    expect(faults).toEqual([null, null, 'The first day is after the last.', 'Choose at most 731 days.']);
  });
});
