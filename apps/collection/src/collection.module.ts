import { Module } from '@nestjs/common';
import { CatalogController } from './catalog/catalog.controller';
import { OwnedController } from './owned/owned.controller';

@Module({ controllers: [CatalogController, OwnedController] })
export class CollectionModule {}
