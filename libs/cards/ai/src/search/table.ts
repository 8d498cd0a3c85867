import {
  applyEvent,
  decide,
  draftOf,
  findCard,
  legalActions,
  otherSeat,
  type Action,
  type Battle,
  type BattleDraft,
  type CardAction,
  type CardInstance,
  type CardStats,
  type Player,
  type Rules,
  type Ruleset,
} from '@parlor/card-rules';
import { traitsOf, UNSEEN, type Traits } from './traits';

/** An action, with the card that it is about. */
export type Move = CardAction & CardInstance;

export const END_TURN: Action = { type: 'endTurn' };

export const moverOf = ({ players, currentSeat }: Battle): Player => players[currentSeat];
export const waiterOf = ({ players, currentSeat }: Battle): Player => players[otherSeat(currentSeat)];

export function moveOf({ type, instanceId }: CardAction, battle: Battle): Move {
  const { hand, playedThisTurn, inPlay } = moverOf(battle);
  const { cardId } = findCard([...hand, ...playedThisTurn, ...inPlay], instanceId) as CardInstance;
  return { type, instanceId, cardId };
}

/** Where the AI tries actions out, in battles that it imagines. The rules decide what each one does. */
export class Table implements Rules {
  /** How many actions have been tried here: the unit of a search's budget. */
  nodes = 0;
  readonly ruleset: Ruleset;
  /** By card id. */
  private readonly known = Object.create(null) as Record<string, Traits>;

  constructor(private readonly rules: Rules) {
    this.ruleset = rules.ruleset;
    this.learn(UNSEEN);
  }

  card(cardId: string): CardStats {
    return this.traits(cardId).stats;
  }

  traits(cardId: string): Traits {
    return (this.known[cardId] ??= traitsOf(this.rules.card(cardId), this.ruleset));
  }

  /** Adds a card that the rules may not know, so that a guess can hold it. */
  learn(stats: CardStats): Traits {
    return (this.known[stats.id] ??= traitsOf(stats, this.ruleset));
  }

  /** Tells whether the rules allowed it. */
  make(battle: BattleDraft, action: Action): boolean {
    this.nodes++;
    const decision = decide(battle, { type: 'act', seat: battle.currentSeat, action, now: 0 }, this);
    if (decision.ok) for (const event of decision.events) applyEvent(battle, event);
    return decision.ok;
  }

  /** An answer is free, so the AI gives each one at once. */
  answerAll(battle: BattleDraft): void {
    for (const instanceId of moverOf(battle).openQuestions)
      this.make(battle, { type: 'answerReflection', instanceId });
  }

  /** Makes the actions on a copy. */
  after(battle: Battle, actions: readonly Action[]): BattleDraft {
    const next = draftOf(battle);
    for (const action of actions) this.make(next, action);
    return next;
  }

  legalMoves(battle: Battle): Move[] {
    return legalActions(battle, battle.currentSeat, this)
      .filter((action) => 'instanceId' in action)
      .map((action) => moveOf(action, battle));
  }
}
