import { microservice } from '@parlor/service-kit';
import { DecksModule } from './decks.module';
import { shelves } from './editing/shelf.aggregate';
import { DeckName } from './library/deck-name.entity';
import { SavedDeck } from './library/saved-deck.entity';
import { migrations } from './migrations';

export const decks = microservice({
  name: 'decks',
  module: DecksModule,
  aggregates: [shelves],
  entities: [SavedDeck, DeckName],
  migrations,
});
