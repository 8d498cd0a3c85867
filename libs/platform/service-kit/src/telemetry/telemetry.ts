import type { ServiceName } from '@parlor/contracts';
import { type Observer, type Operation, type OperationKind, splitCause } from '@parlor/messaging';
import type { Logger } from 'pino';
import type { Metrics } from './metrics';

const BUCKETS = [0.005, 0.01, 0.025, 0.05, 0.1, 0.25, 0.5, 1, 2.5, 5];
const OUTCOMES = ['ok', 'refused', 'unavailable', 'failed'] as const;

const outcomeOf = (status: number): (typeof OUTCOMES)[number] =>
  status < 400 ? 'ok' : status < 500 ? 'refused' : status === 503 ? 'unavailable' : 'failed';

const DONE: Record<OperationKind, string> = {
  http: 'Answered a request',
  frame: 'Answered a frame',
  call: 'Answered a call',
  event: 'Handled an event',
};

/** Moves are left out: there are too many. */
const isWorthALine = (kind: OperationKind, name: string): boolean =>
  kind === 'http' && /^(POST|PUT|PATCH|DELETE) /.test(name) && !name.endsWith('/actions');

type Recorder = (status: number, ms: number, cause: string | undefined) => void;

/** Counts, times, logs and traces one service's work. It is given no input or reply, so it can leak none. */
export class Telemetry implements Observer {
  private readonly recorders: Record<OperationKind, Map<string, Recorder>> = {
    http: new Map(),
    frame: new Map(),
    call: new Map(),
    event: new Map(),
  };

  constructor(
    readonly service: ServiceName,
    readonly metrics: Metrics,
    private readonly log: Logger,
    private readonly tracer?: Observer,
  ) {}

  begin(kind: OperationKind, name: string, cause: string | undefined): Operation {
    const record = this.recorders[kind].get(name) ?? this.addRecorder(kind, name);
    const span = this.tracer?.begin(kind, name, cause);
    const beganAt = performance.now();
    return {
      cause: span?.cause ?? cause,
      end(status) {
        record(status, performance.now() - beganAt, this.cause);
        span?.end(status);
      },
    };
  }

  /** Labels are bound once for each name, since this is on the path of every move. */
  private addRecorder(kind: OperationKind, name: string): Recorder {
    const { service, metrics, log } = this;
    const labels = { service, kind, name };
    const durations = metrics
      .histogram({
        name: 'parlor_operation_duration_seconds',
        help: 'How long requests, socket frames, calls and events took.',
        labelNames: ['kind', 'name'],
        buckets: BUCKETS,
      })
      .labels(labels);
    const counter = metrics.counter({
      name: 'parlor_operations_total',
      help: 'Requests, socket frames, calls and events, by how they ended.',
      labelNames: ['kind', 'name', 'outcome'],
    });
    const counts = new Map(OUTCOMES.map((outcome) => [outcome, counter.labels({ ...labels, outcome })]));
    // A series that is born at 1 shows Prometheus no increase.
    counts.forEach((count) => count.inc(0));
    const level = isWorthALine(kind, name) ? 'info' : 'debug';
    const logs = log.isLevelEnabled(level);

    const record: Recorder = (status, ms, cause) => {
      durations.observe(ms / 1000);
      counts.get(outcomeOf(status))?.inc();
      if (!logs || !cause) return;
      const [requestId, traceparent] = splitCause(cause);
      const traceId = traceparent?.split('-')[1];
      log[level]({ requestId, traceId, operation: name, status, ms: Math.round(ms) }, DONE[kind]);
    };
    this.recorders[kind].set(name, record);
    return record;
  }
}
