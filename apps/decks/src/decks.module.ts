import { Module } from '@nestjs/common';
import { EditingController } from './editing/editing.controller';
import { LibraryController } from './library/library.controller';

@Module({ controllers: [EditingController, LibraryController] })
export class DecksModule {}
