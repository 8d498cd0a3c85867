import { randomUUID } from 'node:crypto';
import { derivedId } from '@parlor/contracts';

export { derivedId };

/** The id of a new thing. A repeated command gets the same id, and so finds the thing that it made. */
export const idForCommand = (scope: string, commandId: string | undefined): string =>
  commandId === undefined ? randomUUID() : derivedId(scope, commandId);
