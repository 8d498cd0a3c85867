import { type Action, RULESET } from '@parlor/card-rules';
import { replayTutorial } from '@parlor/card-tutorial';
import { Problem } from '@parlor/contracts';
import type { Collection, CollectionEvent } from '../owned/collection';

/** The battle is played in the browser, so the actions are played again here. */
export function decideFinish(state: Collection, actions: readonly Action[]): CollectionEvent[] {
  const { battle, actions: allowed } = replayTutorial(actions);
  if (allowed.length < actions.length)
    throw new Problem(
      422,
      'tutorial_not_won',
      `Action ${allowed.length + 1} is not the tutorial’s next move.`,
    );
  if (battle.result?.winner !== 0)
    throw new Problem(422, 'tutorial_not_won', 'These actions stop before the tutorial is won.');
  return state.tutorialFinished ? [] : [{ type: 'TutorialFinished', packs: RULESET.packs.tutorial }];
}
