import {
  type Action,
  type BattleView,
  type CardInstance,
  findCard,
  type InstanceId,
} from '@parlor/card-rules';

/** What the player can do just now, picked from the view's legal actions. */
export interface Choices {
  /** The chosen card, if it is still in the hand or in play. */
  readonly held: CardInstance | undefined;
  readonly inPlay: boolean;
  /** Play the chosen card, or release it if it is in play. */
  readonly use: Action | undefined;
  readonly discard: Action | undefined;
  readonly endTurn: Action | undefined;
  readonly question: CardInstance | undefined;
  /** Nothing is left to play or to answer. */
  readonly spent: boolean;
}

export function choicesIn({ you, legalActions }: BattleView, chosen: InstanceId | null): Choices {
  const any = (type: Action['type']): Action | undefined =>
    legalActions.find((action) => action.type === type);
  const onChosen = (type: Action['type']): Action | undefined =>
    legalActions.find(
      (action) => action.type === type && 'instanceId' in action && action.instanceId === chosen,
    );
  const question = you.playedThisTurn.find(({ instanceId }) => you.openQuestions.includes(instanceId));
  return {
    held: chosen ? findCard([...you.hand, ...you.inPlay], chosen) : undefined,
    inPlay: you.inPlay.some(({ instanceId }) => instanceId === chosen),
    use: onChosen('playCard') ?? onChosen('activateAbility'),
    discard: onChosen('discardCard'),
    endTurn: any('endTurn'),
    question: any('answerReflection') && question,
    spent: !any('playCard') && !any('answerReflection'),
  };
}
