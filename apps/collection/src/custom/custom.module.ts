import { Module } from '@nestjs/common';
import { CustomCards } from './custom-cards';
import { CustomController } from './custom.controller';

@Module({ controllers: [CustomController], providers: [CustomCards], exports: [CustomCards] })
export class CustomModule {}
