import { Module } from '@nestjs/common';
import { PlayersController } from './players/players.controller';

@Module({ controllers: [PlayersController] })
export class AccountsModule {}
