import type { Theme } from '@parlor/card-rules';
import type { Composer } from '@parlor/contracts';
import { useState } from 'react';
import { v4 as newId } from 'uuid';

interface Draft {
  readonly thought: string;
  readonly theme: Theme;
  readonly composer: Composer;
  /** The same until the draft changes, so that trying again after a lost reply makes no second card. */
  readonly commandId: string;
}

/** The composer is fixed when the form opens, so a thought never goes to a model that was not announced. */
export function useDraft(composer: Composer): [Draft, (change: Partial<Draft>) => void] {
  const [draft, setDraft] = useState<Draft>(() => ({
    thought: '',
    theme: 'hope',
    composer,
    commandId: newId(),
  }));
  return [draft, (change) => setDraft((before) => ({ ...before, ...change, commandId: newId() }))];
}
