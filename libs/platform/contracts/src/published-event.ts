import type { z } from 'zod';
import type { ServiceName } from './endpoint';
import type { Origin } from './commit-ref';

/** An event that one service publishes for the others. It holds ids and numbers, never personal text. */
export interface PublishedEvent<Data extends z.ZodType = z.ZodType> {
  readonly source: ServiceName;
  readonly type: string;
  /** Fields may be added. Any other change is a new version, which old replicas leave to newer ones. */
  readonly version: number;
  readonly data: Data;
  /** There are many and none is urgent, so a busy consumer handles them a wave at a time. */
  readonly inWaves?: boolean;
}

/** A published event as it travels. It may arrive late, out of order or twice, always with the same id. */
export interface Heard<M extends PublishedEvent = PublishedEvent> {
  readonly id: string;
  readonly type: string;
  readonly version: number;
  readonly at: string;
  readonly data: z.output<M['data']>;
  /** The commit that published it, which a failover may since have lost. One just read from the log has none. */
  readonly origin?: Origin;
  /** The request that led to it, for logs and traces. One published again from the log has none. */
  readonly cause?: string;
}

export function publishedEvent<Data extends z.ZodType>(
  definition: PublishedEvent<Data>,
): PublishedEvent<Data> {
  return definition;
}
