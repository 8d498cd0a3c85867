import {
  type AiLevel,
  type Hint,
  hintFor,
  planActions,
  type Recollection,
  type Review,
  reviewBattle,
  seededRandom,
} from '@parlor/card-ai';
import { rulesFor } from '@parlor/card-catalog';
import type { Action, Position } from '@parlor/card-rules';
import { lowerThreadPriority } from '@parlor/service-kit/worker';

lowerThreadPriority();

export function turn({
  level,
  position,
  effort,
}: {
  level: AiLevel;
  position: Position;
  effort: number;
}): Action[] {
  const { view } = position;
  // The player knows the battle's id and version, but not the AI's hand, so cannot foresee its lapses.
  const seed = [view.id, view.version, ...view.you.hand.map(({ instanceId }) => instanceId)].join('/');
  return planActions(level, position, rulesFor(view), seededRandom(seed), effort);
}

export const hint = (position: Position): Hint => hintFor(position, rulesFor(position.view));

export function review(recollection: Recollection): Review {
  const [first] = recollection.moments;
  if (!first) throw new Error('A battle has at least one turn.');
  return reviewBattle(recollection, rulesFor(first.view));
}
