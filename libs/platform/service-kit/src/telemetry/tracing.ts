import { hostname } from 'node:os';
import {
  type Context,
  diag,
  DiagLogLevel,
  ROOT_CONTEXT,
  SpanKind,
  SpanStatusCode,
  trace,
} from '@opentelemetry/api';
import { OTLPTraceExporter as JsonExporter } from '@opentelemetry/exporter-trace-otlp-http';
import { OTLPTraceExporter as ProtobufExporter } from '@opentelemetry/exporter-trace-otlp-proto';
import { detectResources, envDetector, resourceFromAttributes } from '@opentelemetry/resources';
import { BasicTracerProvider, BatchSpanProcessor } from '@opentelemetry/sdk-trace-base';
import { joinCause, type Observer, splitCause, UNOBSERVED } from '@parlor/messaging';
import type { Logger } from 'pino';
import { platformSettings, readSettings } from '../settings';
import { within } from '../within';

const FLUSH_LIMIT_MS = 2000;

function parentOf(traceparent: string | undefined): Context {
  const [, traceId, spanId, flags] = traceparent?.split('-') ?? [];
  if (!traceId || !spanId) return ROOT_CONTEXT;
  return trace.setSpanContext(ROOT_CONTEXT, { traceId, spanId, traceFlags: Number(flags), isRemote: true });
}

/** The SDK would look for the collector in the environment alone, and miss one that is given in a file. */
function tracesUrl(): string | undefined {
  const { OTEL_EXPORTER_OTLP_ENDPOINT: collector, OTEL_EXPORTER_OTLP_TRACES_ENDPOINT: traces } =
    readSettings(platformSettings);
  return traces ?? collector?.replace(/\/?$/, '/v1/traces');
}

/** Sends a span for each operation. The SDK reads its own `OTEL_*` settings, such as headers and the sampler. */
export class Tracing {
  private constructor(private readonly processor: BatchSpanProcessor) {}

  static open(protocol: 'http/protobuf' | 'http/json', log: Logger): Tracing {
    const warn = (reason: string): void => log.warn({ reason }, 'Tracing reported a fault');
    diag.setLogger({ error: warn, warn, info: warn, debug: warn, verbose: warn }, DiagLogLevel.WARN);
    const Exporter = protocol === 'http/json' ? JsonExporter : ProtobufExporter;
    return new Tracing(new BatchSpanProcessor(new Exporter({ url: tracesUrl() })));
  }

  tracerOf(service: string): Observer {
    const ours = { 'service.namespace': 'parlor', 'service.name': service, 'host.name': hostname() };
    const resource = detectResources({ detectors: [envDetector] }).merge(resourceFromAttributes(ours));
    const tracer = new BasicTracerProvider({ resource, spanProcessors: [this.processor] }).getTracer(
      'parlor',
    );
    return {
      begin(kind, name, cause) {
        // Heartbeats and probes have no cause, and would drown the rest.
        if (!cause) return UNOBSERVED.begin(kind, name, cause);
        const [requestId, traceparent] = splitCause(cause);
        const span = tracer.startSpan(
          name,
          {
            kind: kind === 'event' ? SpanKind.CONSUMER : SpanKind.SERVER,
            attributes: { 'parlor.kind': kind, 'parlor.request_id': requestId },
          },
          parentOf(traceparent),
        );
        const { traceId, spanId, traceFlags } = span.spanContext();
        return {
          cause: joinCause(requestId, `00-${traceId}-${spanId}-0${traceFlags}`),
          end(status) {
            if (status >= 500) span.setStatus({ code: SpanStatusCode.ERROR });
            span.setAttribute('parlor.status', status).end();
          },
        };
      },
    };
  }

  /** A collector that is down must not hold up a deploy. */
  async close(): Promise<void> {
    await within(FLUSH_LIMIT_MS, this.processor.shutdown());
  }
}
