import { createSavedDecks } from './create-saved-decks';

export const migrations = [createSavedDecks];
