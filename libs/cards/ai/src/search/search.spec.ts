import { cardStatsAt, CATALOG_VERSION } from '@parlor/card-catalog';
import { bySeat, positionFor, THEMES, type Battle, type Player } from '@parlor/card-rules';
import { AI_LEVELS, hintFor, planActions, seededRandom } from '../index';
import { pick, shuffled, type Random } from '../random';
import { recordBattle, rules } from '../testing/battles';
import * as made from '../testing/positions';
import { guesser } from './reading';
import { traitsOf } from './traits';

const catalog = cardStatsAt(CATALOG_VERSION);
const positionOf = (battle: Battle) => positionFor(battle, battle.currentSeat, rules, 0);

/** Reorders the mover's deck, and gives the opponent other cards altogether. */
function withOtherSecrets(battle: Battle, random: Random): Battle {
  const replaced = (cards: Player['hand']) =>
    cards.map((card) => ({ ...card, cardId: pick(catalog, random)!.id }));
  const players = bySeat((seat) => {
    const player = battle.players[seat];
    return seat === battle.currentSeat
      ? { ...player, deck: shuffled(player.deck, random) }
      : { ...player, deck: replaced(player.deck), hand: replaced(player.hand) };
  });
  return { ...battle, players, shuffle: { ...battle.shuffle, seed: 'f'.repeat(64), decks: [[], []] } };
}

it.each(AI_LEVELS)('%s chooses the same whatever is hidden', (level) => {
  const random = seededRandom(level);
  const battles = [recordBattle(1, 'ready'), recordBattle(2, 'wild')].flatMap((steps) =>
    steps.slice(0, -1).slice(0, 20),
  );
  for (const { battle } of battles) {
    const plan = (state: Battle) => planActions(level, positionOf(state), rules, seededRandom('same'));
    expect(plan(withOtherSecrets(battle, random))).toEqual(plan(battle));
  }
});

it.each(AI_LEVELS)('%s plays wild custom cards legally, even with the least effort', (level) => {
  for (let game = 0; game < 15; game++) {
    const planned: ReturnType<typeof planActions> = [];
    const steps = recordBattle(game, 'wild', (battle, random) => {
      if (planned.length === 0) planned.push(...planActions(level, positionOf(battle), rules, random, 0.05));
      return planned.shift()!;
    });
    expect(steps.at(-1)!.battle.result!.by).not.toBe('surrender');
  }
});

it('saves its wisdom for a card that wins next turn', () => {
  const battle = made.position(
    { growth: 60, wisdom: 3, hand: [made.aCard(21, 3), made.aCard(41, 5)], deck: [] },
    { growth: 70 },
  );
  expect(hintFor(positionFor(battle, 1, made.rules, 0), made.rules).actions).toEqual([made.endTurn]);
});

it.each([
  ['wisdom', { themes: THEMES.filter((theme) => theme !== 'healing' && theme !== 'hope') }],
  ['resonance', { combos: 3, lastPlayed: made.aCard(10, 2, { primaryTheme: 'hope' }) }],
])('sets up a win by %s a turn ahead, passing over more growth', (way, nearly) => {
  const [healing, hope] = [
    made.aCard(10, 2, { primaryTheme: 'healing' }),
    made.aCard(10, 2, { primaryTheme: 'hope' }),
  ];
  const hand = [made.aCard(30, 2), healing, hope];
  const battle = made.position({ ...nearly, growth: 10, wisdom: 2, hand, deck: [] }, { growth: 70 });
  const { actions, way: aim } = hintFor(positionFor(battle, 1, made.rules, 0), made.rules);
  expect(actions).not.toContainEqual(made.action('playCard', hand[0]!));
  expect(aim).toBe(way);
});

it.each([
  ['enlightenment', ['hay', 'gauge-readings'], 0],
  ['wisdom', ['riddle', 'livestock-other', 'property-of'], 0],
  ['resonance', ['lesson-one', 'how-to-bud-a-pear', 'lesson-nine'], 2],
])('reads that an opponent is going for %s from cards in no ready deck', (way, shownIds, combos) => {
  const traits = (ids: string[]) => ids.map((id) => traitsOf(rules.card(id), rules.ruleset));
  const guess = guesser(
    { themes: [], combos, handCount: 0 },
    traits(shownIds),
    traits(catalog.map(({ id }) => id)),
  );
  const random = seededRandom(way);
  expect(
    Array.from({ length: 200 }, () => guess(random)).filter((each) => each.way === way).length,
  ).toBeGreaterThan(150);
});
