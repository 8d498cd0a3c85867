/** What each statement after a failure is told, which hides the cause. */
const ALREADY_FAILED = '25P02';

/**
 * Waits for statements that were sent at once, and so share a round trip. Unlike `Promise.all` it outlasts
 * a failure, or a late statement would follow the rollback and run outside the transaction.
 */
export async function awaitPipelined(statements: readonly Promise<unknown>[]): Promise<void> {
  const failures: unknown[] = [];
  await Promise.all(statements.map((one) => one.catch((error: unknown) => failures.push(error))));
  if (failures.length > 0)
    throw failures.find((error) => Object(error).code !== ALREADY_FAILED) ?? failures[0];
}
