import { readSettings, wholeNumber } from '@parlor/service-kit';
import { z } from 'zod';

const DAY = 86_400;

// Browsers keep no cookie for longer than 400 days.
export const tokenSeconds = (): number =>
  readSettings(z.object({ TOKEN_SECONDS: wholeNumber(2, 400 * DAY).default(90 * DAY) })).TOKEN_SECONDS;
