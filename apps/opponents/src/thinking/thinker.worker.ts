import { constants, getPriority, setPriority } from 'node:os';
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

// Only on Linux does a thread have a priority of its own. Elsewhere this would slow the whole process.
if (process.platform === 'linux') {
  try {
    setPriority(Math.max(getPriority(), constants.priority.PRIORITY_BELOW_NORMAL));
  } catch {
    // Some sandboxes forbid it, and the AI must play there too.
  }
}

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
