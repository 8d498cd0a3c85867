import { CHALLENGE_LIMITS } from '@parlor/contracts';
import { decideAccept, decideClose, decideIssue, decideLeaving } from '../challenges/challenges';
import { decideCancel, decideExpiry, decideJoin, decideMatch, statusOf } from '../queue/tickets';
import {
  evolveLobbyPlayer,
  NEW_LOBBY_PLAYER,
  type OpenChallenge,
  type LobbyPlayer,
  type LobbyPlayerEvent,
  type Ticket,
} from './lobby-player';

const entrant = (playerId: string, cardIds = ['a']) => ({
  playerId,
  ai: null,
  deckId: null,
  cardIds,
  customCards: [],
});
const after = (events: readonly LobbyPlayerEvent[], player = NEW_LOBBY_PLAYER) =>
  events.reduce(evolveLobbyPlayer, player);
const refusal = (code: string) => expect.objectContaining({ code });

const ticket = (playerId: string, changes: Partial<Ticket> = {}): Ticket => ({
  ticketId: `${playerId}'s`,
  mode: 'ranked',
  rating: 1000,
  queuedAt: 0,
  entrant: entrant(playerId),
  ...changes,
});
const waiting = (playerId: string) => after(decideJoin(NEW_LOBBY_PLAYER, ticket(playerId), false));
const proposal = { battleId: 'battle', ticketIds: ["ann's", "bo's"], now: 5000 } as const;
const inBattle = () => after(decideMatch([waiting('ann'), waiting('bo')], proposal)[0], waiting('ann'));

describe('a ticket', () => {
  it('is kept when its player queues again, and keeps its place through a change of deck', () => {
    const again = ticket('ann', { ticketId: 'new', queuedAt: 9 });
    expect(decideJoin(waiting('ann'), again, false)).toEqual([]);
    const changed = decideJoin(waiting('ann'), { ...again, entrant: entrant('ann', ['b']) }, false);
    expect(after(changed).ticket).toEqual(ticket('ann', { entrant: entrant('ann', ['b']) }));
  });

  it('is not given during a battle, or after the account has gone', () => {
    expect(decideJoin(inBattle(), ticket('ann'), false)).toEqual([]);
    expect(decideJoin(after(decideLeaving(waiting('ann')), waiting('ann')), ticket('ann'), false)).toEqual(
      [],
    );
  });

  it('is refused to a bot for ranked play only', () => {
    expect(() => decideJoin(NEW_LOBBY_PLAYER, ticket('bot'), true)).toThrow(refusal('bots_not_ranked'));
    expect(decideJoin(NEW_LOBBY_PLAYER, ticket('bot', { mode: 'casual' }), true)).toHaveLength(1);
  });

  it('is not matched once cancelled or replaced, and not cancelled once matched', () => {
    const cancelled = after(decideCancel(waiting('bo')), waiting('bo'));
    const replaced = after(
      decideJoin(waiting('bo'), ticket('bo', { ticketId: 'new', mode: 'casual' }), false),
    );
    for (const bo of [cancelled, replaced])
      expect(decideMatch([waiting('ann'), bo], proposal)).toEqual([[], []]);
    expect(decideCancel(inBattle())).toEqual([]);
  });

  it('names its queue as the origin of its pairing', () => {
    expect(inBattle().pairing?.origin).toEqual({ kind: 'queue', id: 'ranked' });
  });

  it('does not expire in the place of an older one', () => {
    expect(decideExpiry(waiting('ann'), 'older')).toEqual([]);
  });

  it('shows the wait and the widened range, which stops at the floor', () => {
    const low = after(decideJoin(NEW_LOBBY_PLAYER, ticket('ann', { rating: 250 }), false));
    expect(statusOf(low, 61_500)).toMatchObject({ waitedSeconds: 61, range: { min: 0, max: 550 } });
  });
});

describe('a challenge', () => {
  const challenge = (changes: Partial<OpenChallenge> = {}): OpenChallenge => ({
    id: 'first',
    inviteeId: 'bo',
    rematch: null,
    createdAt: 0,
    expiresAt: 1000,
    entrant: entrant('ann'),
    ...changes,
  });
  const issue = (player: LobbyPlayer, changes?: Partial<OpenChallenge>) =>
    after(decideIssue(player, challenge(changes)), player);
  const accept = (challenger: LobbyPlayer, acceptor = NEW_LOBBY_PLAYER, now = 999) =>
    decideAccept([challenger, acceptor], { id: 'first', battleId: 'battle', entrant: entrant('bo'), now });

  it('takes both players out of the queue when accepted', () => {
    const [ann, bo] = [issue(waiting('ann')), waiting('bo')];
    const events = accept(ann, bo);
    for (const player of [after(events[0], ann), after(events[1], bo)]) {
      expect(player).toMatchObject({
        ticket: null,
        challenges: [],
        pairing: { id: 'battle', mode: 'challenge', origin: { kind: 'challenge', id: 'first' } },
      });
    }
  });

  it('can be neither accepted nor declined from the moment it expires', () => {
    expect(accept(issue(NEW_LOBBY_PLAYER), NEW_LOBBY_PLAYER, 1000)).toEqual([[], []]);
    expect(decideClose(issue(NEW_LOBBY_PLAYER), 'first', 'declined', 1000)).toEqual([]);
  });

  it('waits while either player is in a battle', () => {
    expect(() => accept(issue(inBattle()))).toThrow(refusal('challenger_busy'));
    expect(() => accept(issue(NEW_LOBBY_PLAYER), inBattle())).toThrow(refusal('already_in_battle'));
  });

  it('replaces an earlier one to the same player', () => {
    expect(issue(issue(NEW_LOBBY_PLAYER), { id: 'second' }).challenges).toMatchObject([{ id: 'second' }]);
  });

  it('is limited in number, not counting expired ones', () => {
    let player = NEW_LOBBY_PLAYER;
    for (let made = 0; made < CHALLENGE_LIMITS.open; made++)
      player = issue(player, { id: `${made}`, inviteeId: null });
    expect(() => issue(player)).toThrow(refusal('too_many_challenges'));
    expect(issue(player, { createdAt: 1000, expiresAt: 2000 }).challenges).toHaveLength(1);
  });
});
