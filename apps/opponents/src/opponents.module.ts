import { Module } from '@nestjs/common';
import { Bundle, Clock } from '@parlor/service-kit';
import { AdviceController } from './advice/advice.controller';
import { RosterController } from './roster/roster.controller';
import { aiThreads } from './thinking/ai-threads';
import { Thinkers } from './thinking/thinkers';
import { AiToMoveHandler } from './turns/ai-to-move.handler';

const thinkers = (bundle: Bundle, clock: Clock): Thinkers =>
  new Thinkers(bundle.file('thinker.worker.mjs'), aiThreads(), clock);

@Module({
  controllers: [AiToMoveHandler, AdviceController, RosterController],
  providers: [{ provide: Thinkers, inject: [Bundle, Clock], useFactory: thinkers }],
})
export class OpponentsModule {}
