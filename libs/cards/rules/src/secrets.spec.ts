import type { Battle, CardInstance, InstanceId } from './battle';
import { decide } from './decide';
import type { BattleEvent } from './events';
import { logFor } from './log';
import { bySeat, SEATS, type Seat } from './seat';
import type { DrawBelow } from './seed';
import {
  aBattle,
  aCard,
  aStart,
  by,
  cards,
  discard,
  endTurn,
  given,
  play,
  SEED,
  someStats,
} from './testing/given';
import { everyAction, forRandomBattles, randomCard } from './testing/random-battles';
import { publicViewOf, viewFor } from './view';

const OTHER_SEED = 'f'.repeat(64);

/** A spectator's seat is null. */
function hiddenFrom(seat: Seat | null, { players }: Battle): CardInstance[] {
  return players.flatMap(({ deck, hand }, owner) => (owner === seat ? deck : [...deck, ...hand]));
}

function impostor({ instanceId }: CardInstance): CardInstance {
  return { instanceId: `not-${instanceId}` as InstanceId, cardId: `impostor-${instanceId}` };
}

/** The same battle with another seed, and every card that the seat may not see replaced by a new custom one. */
function withOtherSecrets(battle: Battle, seat: Seat | null, below: DrawBelow): Battle {
  const impostors = hiddenFrom(seat, battle).map((card) => randomCard(impostor(card).cardId, below));
  return {
    ...battle,
    customCards: [...impostors, ...battle.customCards.toReversed()],
    shuffle: { ...battle.shuffle, seed: OTHER_SEED, decks: [[], []] },
    players: bySeat((owner) => {
      const player = battle.players[owner];
      return {
        ...player,
        deck: player.deck.map(impostor),
        hand: owner === seat ? player.hand : player.hand.map(impostor),
      };
    }),
  };
}

describe('no hidden card changes by one byte', () => {
  it('a view', () => {
    forRandomBattles(({ moves, rules, below }) => {
      for (const { after } of moves.slice(0, -1)) {
        for (const seat of SEATS) {
          const seen = (battle: Battle) => JSON.stringify(viewFor(battle, seat, rules, 1));
          expect(seen(withOtherSecrets(after, seat, below))).toBe(seen(after));
        }
      }
    }, 25);
  });

  it("a spectator's view", () => {
    forRandomBattles(({ moves, rules, below }) => {
      for (const { after } of moves.slice(0, -1)) {
        const seen = (battle: Battle) => JSON.stringify(publicViewOf(battle, rules, 1));
        expect(seen(withOtherSecrets(after, null, below))).toBe(seen(after));
      }
    }, 25);
  });

  it('a refusal', () => {
    forRandomBattles(({ moves, rules, below }) => {
      const actions = everyAction(moves[0]!.after);
      for (const { after } of moves) {
        const seat = after.currentSeat;
        const refusals = (battle: Battle) =>
          JSON.stringify(
            actions
              .map((action) => decide(battle, by(seat, action), rules))
              .map((decision) => decision.ok || decision),
          );
        expect(refusals(withOtherSecrets(after, seat, below))).toBe(refusals(after));
      }
    }, 15);
  });

  it('a log', () => {
    forRandomBattles(({ moves }) => {
      moves.forEach(({ after }, index) => {
        const events = moves.slice(0, index + 1).flatMap((move) => move.events);
        for (const reader of [...SEATS, null]) {
          const hiddenIds = new Set(hiddenFrom(reader, after).map((card) => card.instanceId));
          const others: BattleEvent[] = JSON.parse(
            JSON.stringify(events, (key, value) => {
              if (key === 'seed') return OTHER_SEED;
              if (key === 'customCards') return [];
              return hiddenIds.has(value?.instanceId) ? impostor(value) : value;
            }),
          );
          expect(JSON.stringify(logFor(others, reader))).toBe(JSON.stringify(logFor(events, reader)));
        }
      });
    }, 8);
  });
});

it('shows a drawn card to its owner alone', () => {
  const card = aCard();
  const { log } = given(aBattle({ opponent: { deck: [card] } })).when(endTurn);
  expect(log(1).at(-1)).toHaveProperty('draws', [{ card, overflow: false }]);
  expect(log(0).at(-1)).toHaveProperty('draws', [{ card: null, overflow: false }]);
  expect(log(null)).toEqual(log(0));
});

it('shows everyone a card that is lost to a full hand', () => {
  const card = aCard();
  const { log } = given(aBattle({ opponent: { deck: [card], hand: cards(10) } })).when(endTurn);
  expect(log(0).at(-1)).toHaveProperty('draws', [{ card, overflow: true }]);
});

it('shows a custom card to its owner once drawn, and to the opponent once face up', () => {
  const stats = someStats('mine', { type: 'custom' });
  const card = { ...aCard(), cardId: 'mine' };
  const battle = aBattle({ opponent: { deck: [card] }, battle: { customCards: [stats] } });
  const known = (...steps: (typeof endTurn)[]) =>
    SEATS.map(
      (seat) =>
        given(battle)
          .when(...steps)
          .view(seat).customCards,
    );
  expect(known()).toEqual([[], []]);
  expect(known(endTurn)).toEqual([[], [stats]]);
  expect(known(endTurn, play(card))).toEqual([[stats], [stats]]);
  expect(known(endTurn, discard(card))).toEqual([[stats], [stats]]);
});

it('reveals the seed and the decks only at the end', () => {
  const start = aStart();
  const { shuffle } = given(null).when(start).view();
  expect(shuffle).toEqual({ seedHash: expect.stringMatching(/^[0-9a-f]{64}$/), seed: null, decks: null });
  const revealed = given(null).when(start, { type: 'surrender' }).view().shuffle;
  expect(revealed).toMatchObject({ seedHash: shuffle.seedHash, seed: SEED });
  expect(revealed.decks!.map((deck) => deck.toSorted())).toEqual(start.decks.map((deck) => deck.toSorted()));
});
