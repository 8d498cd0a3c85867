import { setTimeout as sleep } from 'node:timers/promises';
import { DiscardPolicy, type JetStreamManager, NatsError, RetentionPolicy } from 'nats';

export const STREAM = 'PARLOR';
export const SUBJECT_PREFIX = 'parlor.event.';
const STREAM_BYTES = 256 * 1024 * 1024;
const STREAM_NOT_FOUND = 10059;
const DELETION_MS = 2000;
const LOOK_EVERY_MS = 200;

async function exists({ streams }: JetStreamManager): Promise<boolean> {
  try {
    await streams.info(STREAM);
    return true;
  } catch (error) {
    if (error instanceof NatsError && error.api_error?.err_code === STREAM_NOT_FOUND) return false;
    throw error;
  }
}

/**
 * NATS 2.9 says that a stream is gone before it removes its folder, and with it the files of one made
 * meanwhile. So a stream that was there counts as missing only once it has stayed away for a while.
 */
export async function findStream(manager: JetStreamManager, wasThere: boolean): Promise<boolean> {
  for (let waited = 0; !(await exists(manager)); waited += LOOK_EVERY_MS) {
    if (!wasThere || waited >= DELETION_MS) return false;
    await sleep(LOOK_EVERY_MS);
  }
  return true;
}

/** Only where there is none, so that an operator may raise its size or replicas. */
export async function createStream({ streams }: JetStreamManager, replicas: number): Promise<void> {
  // An event is kept until its consumers have it. `SlowConsumerGuard` keeps it from filling.
  await streams.add({
    name: STREAM,
    subjects: [`${SUBJECT_PREFIX}>`],
    retention: RetentionPolicy.Interest,
    discard: DiscardPolicy.New,
    max_bytes: STREAM_BYTES,
    num_replicas: replicas,
  });
}
