import { Module } from '@nestjs/common';
import { AdviceController } from './advice/advice.controller';
import { RosterController } from './roster/roster.controller';
import { aiThreads } from './thinking/ai-threads';
import { Thinkers } from './thinking/thinkers';
import { AiToMoveHandler } from './turns/ai-to-move.handler';

const thinkers = (): Thinkers => new Thinkers(new URL('thinker.worker.mjs', import.meta.url), aiThreads());

@Module({
  controllers: [AiToMoveHandler, AdviceController, RosterController],
  providers: [{ provide: Thinkers, useFactory: thinkers }],
})
export class OpponentsModule {}
