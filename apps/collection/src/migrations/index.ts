import { createCustomCards } from './create-custom-cards';
import { createCollectionTables } from './create-collection-tables';

export const migrations = [createCollectionTables, createCustomCards];
