import { availableParallelism } from 'node:os';
import { Module } from '@nestjs/common';
import { readSettings, wholeNumber } from '@parlor/service-kit';
import { z } from 'zod';
import { AdviceController } from './advice/advice.controller';
import { RosterController } from './roster/roster.controller';
import { Thinkers } from './thinking/thinkers';
import { AiToMoveHandler } from './turns/ai-to-move.handler';

const settings = z.object({ AI_THREADS: wholeNumber(1, 64).default(availableParallelism() > 2 ? 2 : 1) });

export const aiThreads = (): number => readSettings(settings).AI_THREADS;

const thinkers = (): Thinkers => new Thinkers(new URL('thinker.worker.mjs', import.meta.url), aiThreads());

@Module({
  controllers: [AiToMoveHandler, AdviceController, RosterController],
  providers: [{ provide: Thinkers, useFactory: thinkers }],
})
export class OpponentsModule {}
