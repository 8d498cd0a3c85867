import { evolveLobbyPlayer, type LobbyPlayer, NEW_LOBBY_PLAYER } from '../lobby/lobby-player';
import { decideFree, decidePairing, refuseUnlessAllowed, type Terms } from './pairing';

const entrant = (playerId: string) => ({ playerId, ai: null, deckId: null, cardIds: ['a'], customCards: [] });
const terms: Terms = {
  id: 'battle',
  mode: 'casual',
  origin: { kind: 'cup', id: 'friday' },
  entrants: [entrant('ann'), entrant('bo')],
};
const free = NEW_LOBBY_PLAYER;
const paired = (player: LobbyPlayer) =>
  decidePairing([player, free], terms)[0].reduce(evolveLobbyPlayer, player);

describe('pairing two given players', () => {
  it('takes them out of the queue, and keeps the origin', () => {
    const ticket = {
      ticketId: 't',
      mode: 'ranked',
      rating: 1000,
      queuedAt: 0,
      entrant: entrant('ann'),
    } as const;
    expect(paired({ ...free, ticket })).toMatchObject({ ticket: null, pairing: { ...terms, clock: true } });
  });

  it.each([
    ['already_in_battle', paired(free)],
    ['player_gone', { ...free, hasLeft: true }],
  ])('names the player who cannot play: %s', (reason, bo) => {
    expect(() => decidePairing([free, bo], terms)).toThrow(
      expect.objectContaining({ code: 'player_unavailable', extra: { playerId: 'bo', reason } }),
    );
  });

  it('refuses a player against themselves', () => {
    expect(() =>
      decidePairing([free, free], { ...terms, entrants: [entrant('ann'), entrant('ann')] }),
    ).toThrow('two different players');
  });

  it('lets custom cards into a challenge, and not into a queue', () => {
    const author = { ...entrant('ann'), customCards: [{} as any] };
    expect(() => refuseUnlessAllowed('challenge', author, true)).not.toThrow();
    expect(() => refuseUnlessAllowed('casual', author, false)).toThrow('Custom cards');
  });
});

it('the end of a battle frees only a player who is still in it', () => {
  expect(decideFree(paired(free), 'battle')).toEqual([{ type: 'Freed' }]);
  expect(decideFree(paired(free), 'an earlier battle')).toEqual([]);
  expect(decideFree(free, 'battle')).toEqual([]);
});
