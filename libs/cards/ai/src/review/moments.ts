import {
  positionFor,
  type Action,
  type Battle,
  type BattleEvent,
  type CardStats,
  type Position,
  type Rules,
  type Seat,
} from '@parlor/card-rules';

/** Every turn's start is kept. Past this many draws in mid-turn, the rest of such a turn goes unjudged. */
const MAX_MID_TURN_MOMENTS = 30;

/** A point at which a seat learnt something: a turn began, or it drew a card in mid-turn. */
export interface Moment extends Position {
  readonly startsTurn: boolean;
  /** What the seat did from here until it next learnt something. */
  readonly actions: readonly Action[];
}

/** A finished battle as one seat lived it. */
export interface Recollection {
  readonly moments: readonly Moment[];
  /** Listed once here, and left out of each moment, to keep a long battle small. */
  readonly customCards: readonly CardStats[];
  /** 1 for a win, 0 for a loss, and a half for a draw. */
  readonly score: number;
}

export interface Step {
  readonly version: number;
  readonly events: readonly BattleEvent[];
  /** The state after the events. */
  readonly battle: Battle;
}

const CARD_ACTIONS = {
  CardPlayed: 'playCard',
  ReflectionAnswered: 'answerReflection',
  CardDiscarded: 'discardCard',
  CardReleased: 'activateAbility',
} as const;

type CardEvent = Extract<BattleEvent, { type: keyof typeof CARD_ACTIONS }>;
const isCardEvent = (event: BattleEvent): event is CardEvent => event.type in CARD_ACTIONS;

export function recollect(steps: readonly Step[], seat: Seat, rules: Rules): Recollection {
  const last = steps.at(-1)?.battle;
  if (!last?.result) throw new Error('Only a finished battle can be reviewed.');
  const moments: Moment[] = [];
  let actions: Action[] = [];
  let midTurnMoments = 0;
  for (const { version, events, battle } of steps) {
    let drew = false;
    for (const event of events) {
      if (event.type === 'TurnEnded' && event.seat === seat) actions.push({ type: 'endTurn' });
      if (!isCardEvent(event) || event.seat !== seat) continue;
      actions.push({ type: CARD_ACTIONS[event.type], instanceId: event.card.instanceId });
      drew = event.draws.length > 0;
    }
    const startsTurn = events.some(({ type }) => type === 'TurnStarted');
    if (!startsTurn && !drew) continue;
    actions = [];
    if (!startsTurn && ++midTurnMoments > MAX_MID_TURN_MOMENTS) continue;
    const { view, piles } = positionFor(battle, seat, rules, version);
    moments.push({
      view: { ...view, customCards: [] },
      piles: { ...piles, customCards: [] },
      startsTurn,
      actions,
    });
  }
  const { winner } = last.result;
  return { moments, customCards: last.customCards, score: winner === null ? 0.5 : Number(winner === seat) };
}
