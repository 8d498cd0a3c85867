import { Module } from '@nestjs/common';
import { BalanceController } from './balance/balance.controller';
import { LeavingController } from './leaving/leaving.controller';
import { ListeningController } from './listening/listening.controller';
import { Recorder } from './listening/recorder';
import { OverviewController } from './overview/overview.controller';
import { PlayersController } from './players/players.controller';
import { PuzzlesController } from './puzzles/puzzles.controller';
import { Tallies } from './tallies/tallies';

@Module({
  controllers: [
    ListeningController,
    OverviewController,
    PlayersController,
    BalanceController,
    PuzzlesController,
    LeavingController,
  ],
  providers: [Recorder, Tallies],
})
export class AnalyticsModule {}
