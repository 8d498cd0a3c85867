import { planActions, seededRandom, type AiLevel, type Random } from '@parlor/card-ai';
import { rulesFor } from '@parlor/card-catalog';
import {
  bySeat,
  decide,
  evolve,
  positionFor,
  RULESET,
  type Action,
  type Battle,
  type BattleCommand,
  type BySeat,
  type Position,
  type Result,
  type Rules,
} from '@parlor/card-rules';

/** `first-card` answers its questions and plays the first card in its hand that it can pay for. */
export type Player = AiLevel | 'first-card';

export interface Entrant {
  readonly player: Player;
  readonly cardIds: readonly string[];
}

export interface Outcome extends Result {
  readonly rounds: number;
  /** The cards that each seat was dealt before its first action. */
  readonly openingHands: BySeat<readonly string[]>;
}

function actionsOf(player: Player, position: Position, rules: Rules, random: Random): Action[] {
  if (player !== 'first-card') return planActions(player, position, rules, random);
  const first = (type: Action['type']): Action | undefined =>
    position.view.legalActions.find((action) => action.type === type);
  return [first('answerReflection') ?? first('playCard') ?? { type: 'endTurn' }];
}

function run(battle: Battle | null, command: BattleCommand, rules: Rules): Battle {
  const decision = decide(battle, command, rules);
  if (!decision.ok) throw new Error(`The lab's ${command.type} command was refused: ${decision.detail}`);
  return decision.events.reduce<Battle | null>(evolve, battle) as Battle;
}

/** One battle on the real rules, in which each player sees only its own position. */
export function playBattle(entrants: BySeat<Entrant>, catalogVersion: number, name: string): Outcome {
  const rules = rulesFor({ rulesetVersion: RULESET.version, catalogVersion });
  const random = seededRandom(name);
  const seed = Array.from({ length: 64 }, () => Math.floor(random() * 16).toString(16)).join('');
  const decks = bySeat((seat) => entrants[seat].cardIds);
  let battle = run(
    null,
    {
      type: 'start',
      id: name,
      seed,
      decks,
      catalogVersion,
      customCards: [],
      turnSeconds: RULESET.clock.turnSeconds,
      now: 0,
    },
    rules,
  );
  while (!battle.result) {
    const seat = battle.currentSeat;
    for (const action of actionsOf(entrants[seat].player, positionFor(battle, seat, rules, 0), rules, random))
      battle = run(battle, { type: 'act', seat, action, now: 0 }, rules);
  }
  const openingHands = bySeat((seat) => battle.shuffle.decks[seat].slice(0, RULESET.hand.start + 1));
  return { ...battle.result, rounds: battle.round, openingHands };
}
