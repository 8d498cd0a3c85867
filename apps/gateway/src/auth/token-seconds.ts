import { readSettings, wholeNumber } from '@parlor/service-kit';
import { z } from 'zod';
import { LONGEST_COOKIE_SECONDS } from './cookie';

const DAY = 86_400;

export const tokenSeconds = (): number =>
  readSettings(z.object({ TOKEN_SECONDS: wholeNumber(2, LONGEST_COOKIE_SECONDS).default(90 * DAY) }))
    .TOKEN_SECONDS;
