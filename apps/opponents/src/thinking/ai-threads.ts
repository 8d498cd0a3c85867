import { availableParallelism } from 'node:os';
import { readSettings, wholeNumber } from '@parlor/service-kit';
import { z } from 'zod';

const settings = z.object({ AI_THREADS: wholeNumber(1, 64).default(availableParallelism() > 2 ? 2 : 1) });

export const aiThreads = (): number => readSettings(settings).AI_THREADS;
