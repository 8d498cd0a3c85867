import { RULESET } from '@parlor/card-rules';
import { readSettings, wholeNumber } from '@parlor/service-kit';
import { z } from 'zod';

const settings = z.object({ TURN_SECONDS: wholeNumber(1, 86_400).default(RULESET.clock.turnSeconds) });

/** The clock of new battles. One in progress keeps the clock that it began with. */
export const turnSeconds = (): number => readSettings(settings).TURN_SECONDS;
