import { Problem } from '@parlor/contracts';

/** For `catch`: turns a 404 into `undefined`, and throws any other error again. */
export function unlessNotFound(error: unknown): undefined {
  if (!(error instanceof Problem && error.status === 404)) throw error;
}
