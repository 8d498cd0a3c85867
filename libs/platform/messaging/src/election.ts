import { setTimeout as sleep } from 'node:timers/promises';
import { ErrorCode, type NatsConnection, NatsError } from 'nats';

const PATIENCE_MS = 60_000;
const RETRY_MS = 500;
const TEMPORARILY_UNAVAILABLE = 10008;
const NO_SUITABLE_PEERS = 10005;

/** Without a leader, JetStream says so, has nobody listening, or drops the request. */
function isLeaderless(error: unknown): boolean {
  if (!(error instanceof NatsError)) return false;
  if (error.api_error)
    return [TEMPORARILY_UNAVAILABLE, NO_SUITABLE_PEERS].includes(error.api_error.err_code ?? 0);
  return error.code === ErrorCode.Timeout || error.code === ErrorCode.NoResponders;
}

/** For start-up, which nothing else retries. A server with JetStream off is still refused at once. */
export async function despiteElection<Result>(
  nats: NatsConnection,
  ask: () => Promise<Result>,
): Promise<Result> {
  const deadline = Date.now() + PATIENCE_MS;
  for (;;) {
    try {
      return await ask();
    } catch (error) {
      if (!nats.info?.jetstream || !isLeaderless(error) || Date.now() > deadline) throw error;
      await sleep(RETRY_MS);
    }
  }
}
