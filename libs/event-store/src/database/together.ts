/**
 * Waits for statements that were sent at once, and so share a round trip. Unlike `Promise.all` it outlasts
 * a failure, or a late statement would follow the rollback and run outside the transaction.
 */
export async function together(statements: readonly Promise<unknown>[]): Promise<void> {
  // The first to fail is the cause; the others say only that the transaction is aborted.
  const failures: unknown[] = [];
  await Promise.all(statements.map((one) => one.catch((error: unknown) => failures.push(error))));
  if (failures.length > 0) throw failures[0];
}
