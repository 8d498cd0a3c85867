import type { Cast } from '@parlor/battle-words';
import { type BattleView, previewPlay } from '@parlor/card-rules';
import { cardPlayedIn } from '@parlor/card-tutorial';
import { capitalised } from '@parlor/ui';
import type { Scene, Step } from './steps';

export function sceneOf(view: BattleView, stepsLeft: readonly Step[], cast: Cast): Scene {
  const [cardId] = stepsLeft.flatMap(({ move }) => (move && cardPlayedIn(move)) ?? []);
  const card = cardId ? cast.card(cardId) : undefined;
  const held = view.you.hand.find((instance) => instance.cardId === cardId);
  const { lastPlayed } = view.you;
  return {
    view,
    ruleset: cast.rules.ruleset,
    opponent: cast.opponentName,
    card: `“${card?.title}”`,
    cost: card?.wisdomCost ?? 0,
    theme: capitalised(card?.primaryTheme ?? ''),
    lastTheme: lastPlayed ? capitalised(cast.card(lastPlayed.cardId).primaryTheme) : '',
    score: held ? previewPlay(view, held.instanceId, cast.rules) : null,
  };
}
