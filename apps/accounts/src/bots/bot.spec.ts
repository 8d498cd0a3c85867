import { evolvePlayer, type Player, type PlayerEvent } from '../players/player';
import { standingAfter } from '../ranks/standings.projection';
import { EMPTY_TALLY } from '../statistics/tally';
import { decideBotMark, decideNewToken, decideRevocation } from './bot';

const aMember = (...events: PlayerEvent[]) =>
  [
    { type: 'GuestRegistered', rating: 1000, avatar: { emblem: 'key', colour: 'teal' }, at: 0 } as const,
    { type: 'SignedUp' } as const,
    ...events,
  ].reduce<Player>(evolvePlayer, { status: 'unknown' });
const tenTokens = [...'abcdefghij'].map((tokenId) => ({ type: 'ApiTokenMade', tokenId }) as const);

describe('API tokens', () => {
  it('are limited to ten, and a revocation or a recovery makes room', () => {
    expect(decideNewToken(aMember(...tenTokens.slice(1)), 'k')).toHaveLength(1);
    expect(() => decideNewToken(aMember(...tenTokens), 'k')).toThrow('Revoke one first');
    const revoked = decideRevocation(aMember(...tenTokens), 'c');
    expect(decideNewToken(aMember(...tenTokens, ...revoked), 'k')).toHaveLength(1);
    expect(decideNewToken(aMember(...tenTokens, { type: 'AccountRecovered' }), 'k')).toHaveLength(1);
  });
});

describe('a bot', () => {
  const win = { type: 'BattleCounted', battleId: 'b', tally: EMPTY_TALLY, ratingChange: 25 } as const;
  const standing = (before: Player, events: PlayerEvent[]) =>
    standingAfter({
      id: 'p',
      version: 4,
      at: new Date(),
      events,
      before,
      state: events.reduce(evolvePlayer, before),
    });

  it('is marked once', () => {
    expect(decideBotMark(aMember(...decideBotMark(aMember())))).toEqual([]);
  });

  it('leaves the leaderboard, and a late result does not bring it back', () => {
    expect(standing(aMember(win), decideBotMark(aMember(win)))).toMatchObject({ rating: null });
    expect(standing(aMember({ type: 'MarkedAsBot' }), [win])).toBeUndefined();
  });
});
