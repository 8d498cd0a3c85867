import {
  decide,
  evolve,
  hashSeed,
  RULESET,
  THEMES,
  viewFor,
  type Action,
  type Battle,
  type CardStats,
  type InstanceId,
  type Player,
  type Rules,
  type TableCard,
} from '@parlor/card-rules';

const catalog = new Map<string, CardStats>();
export const rules: Rules = { ruleset: RULESET, card: (id) => catalog.get(id)! };

export function aCard(
  emotionalPower: number,
  wisdomCost: number,
  changes: Partial<CardStats> = {},
): TableCard {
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

export const paysOn = (trigger: 'reflection' | 'passive' | 'onDiscard' | 'resonance') => ({
  abilities: [{ trigger, effect: 'emotionalGrowth' as const }],
});
export const deck = Array.from({ length: 30 }, (_, n) => {
  const cost = 2 + (n % 4);
  const ability = [paysOn('passive'), paysOn('onDiscard'), paysOn('resonance'), {}, {}][n % 5];
  return aCard(9 * cost - 8, cost, { primaryTheme: THEMES[n % 7]!, ...ability }).cardId;
});

export function start(game: number): Battle {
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

export function act(battle: Battle, action: Action): Battle {
  const decision = decide(battle, { type: 'act', seat: battle.currentSeat, action, now: 0 }, rules);
  return decision.ok ? decision.events.reduce(evolve, battle) : refused(decision.detail);
}

/** The second seat is to move, so ending the turn ends the round. */
export function position(you: Partial<Player>, opponent: Partial<Player> = {}): Battle {
  const battle = act(start(0), { type: 'endTurn' });
  return {
    ...battle,
    players: [
      { ...battle.players[0], ...opponent },
      { ...battle.players[1], hand: [], wisdom: 5, ...you },
    ],
  };
}

export const viewOf = (battle: Battle) => viewFor(battle, battle.currentSeat, rules, 0);
export const action = (type: Action['type'], { instanceId }: TableCard) => ({ type, instanceId });
export const endTurn = { type: 'endTurn' };
