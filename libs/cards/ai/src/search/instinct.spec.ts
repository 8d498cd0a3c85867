import { READY_DECKS } from '@parlor/card-catalog';
import { bySeat, draftOf, RULESET, WAYS_TO_WIN, type CardStats } from '@parlor/card-rules';
import { seededRandom, shuffled, Sparring } from '../index';
import { recordBattle, rules } from '../testing/battles';
import { AIMS } from './aims';
import { Instinct, playOut } from './instinct';
import { Table } from './table';

it('obeys a rule that its estimates know nothing of', () => {
  class NothingIsAffordable extends Table {
    override card(cardId: string): CardStats {
      return { ...super.card(cardId), wisdomCost: RULESET.wisdom.max + 1 };
    }
  }
  const table = new NothingIsAffordable(rules);
  const battle = draftOf(recordBattle(1, 'ready')[0]!.battle);
  playOut(
    battle,
    bySeat(() => new Instinct(table)),
    bySeat(() => AIMS.enlightenment),
  );
  expect(battle).toMatchObject({ status: 'ended', round: RULESET.victory.lastRound });
  expect(battle.players.map(({ tally }) => tally.plays)).toEqual([[], []]);
});

it.each(WAYS_TO_WIN)('mostly wins by %s when it spars with the deck for that', (way) => {
  const [sparring, random] = [new Sparring(rules), seededRandom(way)];
  const decks = bySeat(() => sparring.copiesOf(READY_DECKS.find((deck) => deck.way === way)!.cardIds));
  const results = Array.from({ length: 100 }, () =>
    sparring.play(
      bySeat((seat) => shuffled(decks[seat], random)),
      [way, way],
    ),
  );
  expect(results.filter(({ by }) => by === way).length).toBeGreaterThan(50);
});
