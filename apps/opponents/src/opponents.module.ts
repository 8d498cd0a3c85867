import { Module } from '@nestjs/common';
import { AiToMoveHandler } from './turns/ai-to-move.handler';

@Module({ controllers: [AiToMoveHandler] })
export class OpponentsModule {}
