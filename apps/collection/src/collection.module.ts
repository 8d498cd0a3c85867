import { Module } from '@nestjs/common';
import { CatalogController } from './catalog/catalog.controller';
import { CustomModule } from './custom/custom.module';
import { OwnedController } from './owned/owned.controller';

@Module({ imports: [CustomModule], controllers: [CatalogController, OwnedController] })
export class CollectionModule {}
