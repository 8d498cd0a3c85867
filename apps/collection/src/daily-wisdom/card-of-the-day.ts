import { cardOfTheDayAmong, CATALOG } from '@parlor/card-catalog';

export const cardOfTheDay = cardOfTheDayAmong(CATALOG.cards);
