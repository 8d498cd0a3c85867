import { Module } from '@nestjs/common';
import { BotsController } from './bots/bots.controller';
import { AdmissionController } from './credentials/admission.controller';
import { CredentialsController } from './credentials/credentials.controller';
import { Passwords } from './credentials/passwords';
import { LeavingController } from './leaving/leaving.controller';
import { PlayersController } from './players/players.controller';
import { Profiles } from './players/profiles';
import { Leaderboard } from './ranks/leaderboard';
import { RanksController } from './ranks/ranks.controller';
import { StoredStandings } from './ranks/stored-standings';
import { Sessions } from './sessions/sessions';
import { SessionsController } from './sessions/sessions.controller';
import { StatisticsController } from './statistics/statistics.controller';

@Module({
  controllers: [
    PlayersController,
    CredentialsController,
    AdmissionController,
    SessionsController,
    StatisticsController,
    RanksController,
    BotsController,
    LeavingController,
  ],
  providers: [Profiles, Passwords, Sessions, Leaderboard, StoredStandings],
})
export class AccountsModule {}
