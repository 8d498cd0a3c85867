import {
  decide,
  evolve,
  imagineBattle,
  legalActions,
  withCustomCards,
  type Action,
  type Battle,
  type BattleView,
  type CardStats,
  type Rules,
} from '@parlor/card-rules';
import { appraise } from './appraisal';

/** Every first action is followed up. After that the search keeps this many lines, for at most this many steps. */
const BEAM_WIDTH = 4;
const MAX_STEPS = 6;

const END_TURN: Action = { type: 'endTurn' };

/** Stands for every card that the seat cannot see. It cannot be played, so no plan leans on a lucky draw. */
const UNSEEN: CardStats = {
  id: '',
  type: 'wisdom',
  rarity: 'common',
  primaryTheme: 'time',
  secondaryThemes: [],
  emotionalPower: 0,
  wisdomCost: Infinity,
  abilities: [],
};

interface Line {
  readonly first: Action;
  readonly battle: Battle;
  /** The worth of ending the turn here. */
  readonly worth: number;
}

function act(battle: Battle, action: Action, rules: Rules): Battle {
  const decision = decide(battle, { type: 'act', seat: battle.currentSeat, action, now: 0 }, rules);
  if (!decision.ok) throw new Error(`The look-ahead tried an illegal action: ${decision.detail}`);
  return decision.events.reduce(evolve, battle);
}

/** A question costs nothing to answer, so it is part of playing its card. */
function actAndAnswer(battle: Battle, action: Action, rules: Rules): Battle {
  const next = act(battle, action, rules);
  const [instanceId] = next.players[next.currentSeat].openQuestions;
  return instanceId ? actAndAnswer(next, { type: 'answerReflection', instanceId }, rules) : next;
}

function lineTo(battle: Battle, first: Action, rules: Rules): Line {
  return {
    first,
    battle,
    worth: appraise(battle, act(battle, END_TURN, rules), battle.currentSeat, rules.ruleset),
  };
}

function worthTrying(battle: Battle, rules: Rules): Action[] {
  const { hand } = battle.players[battle.currentSeat];
  const paysToDiscard = hand.filter(({ cardId }) =>
    rules.card(cardId).abilities.some(({ trigger }) => trigger === 'onDiscard'),
  );
  return legalActions(battle, battle.currentSeat, rules).filter((action) =>
    action.type === 'discardCard'
      ? paysToDiscard.some((card) => card.instanceId === action.instanceId)
      : action.type === 'playCard' || action.type === 'activateAbility',
  );
}

export function openAnswer(view: BattleView): Action | undefined {
  return view.legalActions.find((action) => action.type === 'answerReflection');
}

export function assertToMove(view: BattleView): void {
  if (view.status !== 'active' || view.currentSeat !== view.seat) {
    throw new Error(`Seat ${view.seat} is not to move in battle ${view.id}.`);
  }
}

/** The first step of the best way found to finish this turn. It never surrenders. */
export function bestAction(view: BattleView, rules: Rules): Action {
  assertToMove(view);
  const answer = openAnswer(view);
  if (answer) return answer;

  const seen = withCustomCards(rules, [UNSEEN, ...view.customCards]);
  const root = lineTo(
    imagineBattle(view, () => UNSEEN.id),
    END_TURN,
    seen,
  );
  let best = root;
  let beam = [root];
  for (let step = 0; step < MAX_STEPS; step++) {
    beam = beam
      .flatMap((line) =>
        worthTrying(line.battle, seen).map((action) =>
          lineTo(actAndAnswer(line.battle, action, seen), line === root ? action : line.first, seen),
        ),
      )
      .sort((a, b) => b.worth - a.worth)
      .slice(0, step === 0 ? undefined : BEAM_WIDTH);
    const [leader] = beam;
    if (!leader) break;
    if (leader.worth > best.worth) best = leader;
  }
  return best.first;
}
