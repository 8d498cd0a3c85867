import type { Action, BattleView, Rules } from '@parlor/card-rules';
import { assertToMove, bestAction, openAnswer } from './best-action';
import { pick, type Random } from './random';

export const AI_LEVELS = ['novice'] as const;
export type AiLevel = (typeof AI_LEVELS)[number];

type Habit = (view: BattleView, rules: Rules, random: Random) => Action;

const anyPlayableCard: Habit = (view, _rules, random) => {
  const plays = view.legalActions.filter((action) => action.type === 'playCard');
  return pick(plays, random) ?? { type: 'endTurn' };
};

/** What each level does when it does not play its best. */
const HABITS: Readonly<Record<AiLevel, Habit>> = { novice: anyPlayableCard };

/** The next action of the seat to move, from its view alone. */
export function chooseAction(level: AiLevel, view: BattleView, rules: Rules, random: Random): Action {
  assertToMove(view);
  const playsBest = random() < rules.ruleset.aiLevels[level].bestMoveRate;
  return playsBest ? bestAction(view, rules) : (openAnswer(view) ?? HABITS[level](view, rules, random));
}
