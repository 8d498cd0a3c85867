import { Module } from '@nestjs/common';
import { AdmissionController } from './credentials/admission.controller';
import { CredentialsController } from './credentials/credentials.controller';
import { Passwords } from './credentials/passwords';
import { LeavingController } from './leaving/leaving.controller';
import { PlayersController } from './players/players.controller';
import { Profiles } from './players/profiles';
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
    LeavingController,
  ],
  providers: [Profiles, Passwords, Sessions],
})
export class AccountsModule {}
