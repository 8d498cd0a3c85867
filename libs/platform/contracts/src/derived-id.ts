import { v5 as nameBasedId } from 'uuid';

const DERIVED_IDS = 'b0c7e0a4-52d1-4f7b-8a33-91e6c4d2f805';

/** The same parts always give the same UUID. */
export const derivedId = (...parts: (string | number)[]): string => nameBasedId(parts.join('/'), DERIVED_IDS);

/** The id that `createDeck` will give, which a client needs while the command waits to be sent. */
export const newDeckId = (playerId: string, commandId: string): string =>
  derivedId(`deck/${playerId}`, commandId);
