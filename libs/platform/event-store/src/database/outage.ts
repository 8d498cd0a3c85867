import {
  QueryFailedError,
  QueryRunnerAlreadyReleasedError,
  QueryRunnerProviderAlreadyReleasedError,
} from 'typeorm';

const NETWORK = /^E(CONN\w+|PIPE|TIMEDOUT|NOTFOUND|AI_AGAIN|HOSTUNREACH|NETUNREACH|NOENT)$/;
// Postgres's classes for a lost connection, exhausted resources and a shutdown; a deadlock; a read-only standby;
// a transaction that it ended because we had stalled.
const POSTGRES = /^(08...|53...|57P..|40P01|25006|25P03)$/;
const DRIVER =
  /^(Connection terminated|timeout exceeded when trying|Client (has encountered|was closed)|Cannot use a pool)/;
const LOST_IN_A_TRANSACTION = [QueryRunnerAlreadyReleasedError, QueryRunnerProviderAlreadyReleasedError];

/** Whether the database is out of reach for now, so that the same request may work later. */
export function isOutage(error: unknown): boolean {
  if (LOST_IN_A_TRANSACTION.some((kind) => error instanceof kind)) return true;
  const cause: unknown = error instanceof QueryFailedError ? error.driverError : error;
  const { code = '', message = '' } = Object(cause) as { code?: string; message?: string };
  return NETWORK.test(code) || POSTGRES.test(code) || DRIVER.test(message);
}
