import { RULESET } from '@parlor/card-rules';
import { customCardStats } from './numbers';
import {
  allowanceOf,
  decideClose,
  decideDelete,
  decideMake,
  type Workshop,
  type WorkshopEvent,
} from './workshop';
import { workshops } from './workshop.aggregate';

const at = (time: string, perDay = 2) => ({ now: Date.parse(time), perDay });
const evening = at('2027-03-01T23:59:00Z');
const morning = at('2027-03-02T00:00:00Z');
const after = (workshop: Workshop, events: WorkshopEvent[]) => events.reduce(workshops.evolve, workshop);
const make = (workshop: Workshop, id: string, today = evening) =>
  after(
    workshop,
    decideMake(workshop, { stats: customCardStats(id, 'time', RULESET), composer: 'offline' }, today),
  );
const refusal = (code: string, more = {}) => expect.objectContaining({ code, ...more });

const spent = make(make(workshops.initial, 'a'), 'b');

it('renews the allowance at midnight UTC, and says when that is', () => {
  expect(() => make(spent, 'c')).toThrow(refusal('daily_limit_reached', { extra: { retryAfter: 60 } }));
  expect(allowanceOf(make(spent, 'c', morning), morning).left).toBe(1);
});

it('gives no allowance back for a deleted card', () => {
  expect(allowanceOf(after(spent, decideDelete(spent, 'a')), evening).left).toBe(0);
});

it('counts a card from a clock that is behind towards the later day', () => {
  expect(allowanceOf(make(make(spent, 'c', morning), 'd', evening), morning).left).toBe(0);
});

it('keeps 50 cards, and has room again after a deletion', () => {
  const generous = at('2027-03-01T12:00:00Z', 100);
  const full = Array.from({ length: 50 }, (_, n) => `${n}`).reduce(
    (so, id) => make(so, id, generous),
    workshops.initial,
  );
  expect(() => make(full, 'more', generous)).toThrow(refusal('too_many_custom_cards'));
  expect(make(after(full, decideDelete(full, '7')), 'more', generous).cardIds).toHaveLength(50);
});

it('makes nothing for a player who has left', () => {
  const closed = after(spent, decideClose(spent));
  expect(() => make(closed, 'c', morning)).toThrow(refusal('player_deleted'));
  expect(decideClose(closed)).toEqual([]);
});
