import { Module } from '@nestjs/common';
import { ChallengeBook } from './challenges/challenge-book';
import { ChallengesController } from './challenges/challenges.controller';
import { Invitations } from './challenges/invitations';
import { LeavingController } from './leaving/leaving.controller';
import { Lobby } from './lobby/lobby';
import { MatchMadeHandler } from './lobby/match-made.handler';
import { PlayerBannedHandler } from './lobby/player-banned.handler';
import { MaintenanceController } from './maintenance/maintenance.controller';
import { Matcher } from './queue/matcher';
import { QueueFiguresController } from './queue/queue-figures.controller';
import { QueueController } from './queue/queue.controller';
import { RollCall } from './queue/roll-call';

@Module({
  controllers: [
    QueueController,
    QueueFiguresController,
    ChallengesController,
    MatchMadeHandler,
    PlayerBannedHandler,
    MaintenanceController,
    LeavingController,
  ],
  providers: [Lobby, Matcher, RollCall, ChallengeBook, Invitations],
})
export class MatchmakingModule {}
