import {
  decide,
  evolve,
  hashSeed,
  otherSeat,
  RULESET,
  THEMES,
  viewFor,
  type Action,
  type Battle,
  type BattleView,
  type CardStats,
  type InstanceId,
  type Player,
  type Rules,
  type TableCard,
} from '@parlor/card-rules';
import { bestAction, chooseAction, seededRandom } from './index';
import { pick } from './random';

const catalog = new Map<string, CardStats>();
const rules: Rules = { ruleset: RULESET, card: (id) => catalog.get(id)! };

function aCard(emotionalPower: number, wisdomCost: number, changes: Partial<CardStats> = {}): TableCard {
  const id = `card-${catalog.size}`;
  catalog.set(id, {
    id,
    type: 'wisdom',
    rarity: 'common',
    primaryTheme: 'time',
    secondaryThemes: [],
    abilities: [],
    emotionalPower,
    wisdomCost,
    ...changes,
  });
  return { instanceId: id as InstanceId, cardId: id, familiarThemes: 0 };
}

const paysOn = (trigger: 'reflection' | 'passive' | 'onDiscard' | 'resonance') => ({
  abilities: [{ trigger, effect: 'emotionalGrowth' as const }],
});
const deck = Array.from({ length: 30 }, (_, n) => {
  const cost = 2 + (n % 4);
  const ability = [paysOn('passive'), paysOn('onDiscard'), paysOn('resonance'), {}, {}][n % 5];
  return aCard(9 * cost - 8, cost, { primaryTheme: THEMES[n % 7]!, ...ability }).cardId;
});

function start(game: number): Battle {
  const seed = hashSeed(game.toString(16).padStart(64, '0'));
  const decision = decide(
    null,
    {
      type: 'start',
      id: 'battle',
      seed,
      decks: [deck, deck],
      catalogVersion: 1,
      customCards: [],
      turnSeconds: 90,
      now: 0,
    },
    rules,
  );
  return decision.ok ? decision.events.reduce<Battle | null>(evolve, null)! : refused(decision.detail);
}

function refused(detail: string): never {
  throw new Error(detail);
}

function act(battle: Battle, action: Action): Battle {
  const decision = decide(battle, { type: 'act', seat: battle.currentSeat, action, now: 0 }, rules);
  return decision.ok ? decision.events.reduce(evolve, battle) : refused(decision.detail);
}

/** The second seat is to move, so ending the turn ends the round. */
function position(you: Partial<Player>, opponent: Partial<Player> = {}): Battle {
  const battle = act(start(0), { type: 'endTurn' });
  return {
    ...battle,
    players: [
      { ...battle.players[0], ...opponent },
      { ...battle.players[1], hand: [], wisdom: 5, ...you },
    ],
  };
}

const viewOf = (battle: Battle) => viewFor(battle, battle.currentSeat, rules, 0);
const action = (type: Action['type'], { instanceId }: TableCard) => ({ type, instanceId });
const endTurn = { type: 'endTurn' };

function bestTurn(battle: Battle): Action[] {
  const best = bestAction(viewOf(battle), rules);
  return best.type === 'endTurn' ? [] : [best, ...bestTurn(act(battle, best))];
}

describe('the best move', () => {
  it('prefers two cards in the right order to the strongest card', () => {
    const [big, hope] = [aCard(33, 5), aCard(12, 2, { primaryTheme: 'hope' })];
    const echo = aCard(12, 3, { primaryTheme: 'potential', ...paysOn('resonance') });
    expect(bestTurn(position({ hand: [big, echo, hope] }))).toEqual([
      action('playCard', hope),
      action('playCard', echo),
    ]);
  });

  it('counts what an answer pays, and gives it', () => {
    const question = aCard(10, 4, { type: 'reflection', ...paysOn('reflection') });
    expect(bestTurn(position({ hand: [aCard(30, 4), question] }))).toEqual([
      action('playCard', question),
      action('answerReflection', question),
    ]);
  });

  it.each([
    ['wisdom', { themes: THEMES.filter((theme) => theme !== 'healing') }],
    ['resonance', { combos: 4, lastPlayed: aCard(10, 2, { primaryTheme: 'hope' }) }],
  ])('takes a win by %s over more growth', (_, nearly) => {
    const winner = aCard(10, 5, { primaryTheme: 'healing' });
    expect(bestTurn(position({ ...nearly, hand: [aCard(60, 5), winner] }))).toEqual([
      action('playCard', winner),
    ]);
  });

  it('counters to stay in the battle', () => {
    const counter = aCard(10, 5, { primaryTheme: 'passion' });
    const battle = position({ hand: [aCard(60, 5), counter] }, { growth: 103, counterable: aCard(10, 2) });
    expect(bestTurn(battle)).toEqual([action('playCard', counter)]);
  });

  it('discards a card that pays for it, and no other', () => {
    const parting = aCard(10, 5, paysOn('onDiscard'));
    expect(bestTurn(position({ wisdom: 0, hand: [aCard(10, 5), parting] }))).toEqual([
      action('discardCard', parting),
    ]);
  });

  it('keeps a passive early, and releases it to win', () => {
    const lamp = aCard(10, 2, paysOn('passive'));
    expect(bestTurn(position({ inPlay: [lamp] }))).toEqual([]);
    expect(bestTurn(position({ inPlay: [lamp], growth: 91 }))).toEqual([action('activateAbility', lamp)]);
  });

  it('plays a custom card that the catalogue lacks', () => {
    const stats = { ...rules.card(deck[3]!), id: 'mine' };
    const card = { ...aCard(10, 5), cardId: 'mine' };
    expect(bestTurn({ ...position({ hand: [card] }), customCards: [stats] })).toEqual([
      action('playCard', card),
    ]);
  });
});

describe('the Novice', () => {
  function choices(battle: Battle, length: number, seed = 'seed') {
    const random = seededRandom(seed);
    return Array.from({ length }, () => chooseAction('novice', viewOf(battle), rules, random));
  }

  it('plays its best 30% of the time, and otherwise any playable card', () => {
    const playable = [aCard(40, 4), aCard(10, 4), aCard(11, 4), aCard(12, 4)];
    const made = choices(position({ wisdom: 4, hand: [...playable, aCard(99, 5)] }), 2000);
    const shares = playable.map(
      (card) =>
        made.filter((choice) => 'instanceId' in choice && choice.instanceId === card.instanceId).length /
        2000,
    );
    const expected = [0.3 + 0.7 / 4, 0.7 / 4, 0.7 / 4, 0.7 / 4];
    shares.forEach((share, n) => expect(Math.abs(share - expected[n]!)).toBeLessThan(0.03));
  });

  it('always answers its question', () => {
    const question = aCard(10, 2, { type: 'reflection' });
    const battle = position({
      hand: [aCard(30, 2)],
      playedThisTurn: [question],
      openQuestions: [question.instanceId],
    });
    expect(choices(battle, 20)).toEqual(Array(20).fill(action('answerReflection', question)));
  });

  it('ends a hopeless turn rather than surrender', () => {
    expect(choices(position({ wisdom: 0, hand: [aCard(10, 2)] }, { growth: 200 }), 20)).toEqual(
      Array(20).fill(endTurn),
    );
  });

  it('chooses alike for the same seed, and differently for another', () => {
    const battle = position({ hand: [aCard(10, 2), aCard(11, 2), aCard(12, 2)] });
    expect(choices(battle, 20, 'a')).toEqual(choices(battle, 20, 'a'));
    expect(choices(battle, 20, 'a')).not.toEqual(choices(battle, 20, 'b'));
  });

  it('says so when it is asked out of turn', () => {
    expect(() => chooseAction('novice', viewFor(start(0), 1, rules, 0), rules, seededRandom(''))).toThrow(
      'Seat 1 is not to move',
    );
  });
});

it('finishes whole battles legally, and the look-ahead beats the Novice, who beats random play', () => {
  type Chooser = (view: BattleView) => Action;
  const random = seededRandom('ladder');
  const best: Chooser = (view) => bestAction(view, rules);
  const novice: Chooser = (view) => chooseAction('novice', view, rules, random);
  const careless: Chooser = (view) =>
    pick(
      view.legalActions.filter(({ type }) => type !== 'surrender'),
      random,
    )!;

  function winShare(stronger: Chooser, weaker: Chooser) {
    let wins = 0;
    for (let game = 0; game < 100; game++) {
      const seat = game % 2 === 0 ? 0 : 1;
      let battle = start(game);
      while (!battle.result)
        battle = act(battle, (battle.currentSeat === otherSeat(seat) ? weaker : stronger)(viewOf(battle)));
      expect(battle.result.by).not.toBe('surrender');
      if (battle.result.winner === seat) wins++;
    }
    return wins / 100;
  }

  expect(winShare(best, novice)).toBeGreaterThan(0.6);
  expect(winShare(novice, careless)).toBeGreaterThan(0.6);
});
