import type { Effect } from '@parlor/card-rules';

/** The words of a card. No rule reads them, so they may be corrected without a new catalogue version. */
export interface CardWords {
  readonly id: string;
  readonly title: string;
  /** Taken from the full text, with " / " for a line break. */
  readonly excerpt: string;
  readonly fullText: string;
  /** A name for each effect that the card has in any catalogue version. */
  readonly abilityNames: Readonly<Partial<Record<Effect, string>>>;
  readonly reflectionQuestion?: string;
  readonly quickAnswers?: readonly string[];
}

export interface ChapterWords {
  readonly title: string;
  readonly pages: readonly CardWords[];
}
