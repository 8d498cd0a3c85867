import { Module } from '@nestjs/common';
import { CardMaker } from './card-maker';
import { CustomCards } from './custom-cards';
import { CustomSettings, readCustomSettings } from './custom-settings';
import { CustomController } from './custom.controller';

@Module({
  controllers: [CustomController],
  providers: [CustomCards, CardMaker, { provide: CustomSettings, useFactory: () => readCustomSettings() }],
  exports: [CustomCards],
})
export class CustomModule {}
