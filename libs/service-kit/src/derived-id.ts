import { randomUUID } from 'node:crypto';
import { v5 as nameBasedId } from 'uuid';

const DERIVED_IDS = 'b0c7e0a4-52d1-4f7b-8a33-91e6c4d2f805';

/** The same parts always give the same UUID. */
export const derivedId = (...parts: (string | number)[]): string => nameBasedId(parts.join('/'), DERIVED_IDS);

/** The id of a new thing. A repeated command gets the same id, and so finds the thing that it made. */
export const idForCommand = (scope: string, commandId: string | undefined): string =>
  commandId === undefined ? randomUUID() : derivedId(scope, commandId);
