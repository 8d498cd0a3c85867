import { readSettings, wholeNumber } from '@parlor/service-kit';
import { z } from 'zod';

const settings = z.object({ TICKET_IDLE_SECONDS: wholeNumber(1, 86_400).default(60) });

export const ticketIdleSeconds = (): number => readSettings(settings).TICKET_IDLE_SECONDS;
