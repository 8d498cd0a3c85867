import type { DeckProblem } from '@parlor/card-decks';
import { Problem } from '@parlor/contracts';

export const deckNotFound = (): Problem => new Problem(404, 'deck_not_found', 'You have no such deck.');

/** The code is the first problem's. The detail, `cardIds` and `problems` cover them all. */
export function refuseAny(problems: readonly DeckProblem[]): void {
  const [first] = problems;
  if (!first) return;
  const cardIds = [...new Set(problems.flatMap(({ cardId }) => cardId ?? []))];
  throw new Problem(422, first.code, problems.map(({ detail }) => detail).join(' '), { cardIds, problems });
}
