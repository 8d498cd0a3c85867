import { once } from 'node:events';
import { createServer } from 'node:http';
import type { AddressInfo } from 'node:net';
import { buffer } from 'node:stream/consumers';

export interface Span {
  readonly service: string;
  readonly name: string;
  readonly traceId: string;
  readonly spanId: string;
  readonly parentSpanId?: string;
  readonly requestId: string;
}

const valueOf = (attributes: any[], name: string) =>
  attributes.find(({ key }) => key === name).value.stringValue;

/** An OTLP/HTTP collector on loopback. It keeps every body, and reads the spans of those in JSON. */
export async function startTraceCollector() {
  const spans: Span[] = [];
  const bodies: { type?: string; text: string }[] = [];
  const server = createServer(async (request, response) => {
    const [type, text] = [request.headers['content-type'], String(await buffer(request))];
    if (request.url !== '/v1/traces') return response.writeHead(404).end();
    bodies.push({ type, text });
    if (type !== 'application/json') return response.end();
    for (const { resource, scopeSpans } of JSON.parse(text).resourceSpans) {
      const service = valueOf(resource.attributes, 'service.name');
      for (const span of scopeSpans.flatMap((scope: any) => scope.spans))
        spans.push({ ...span, service, requestId: valueOf(span.attributes, 'parlor.request_id') });
    }
    return response.end('{}');
  });
  await once(server.listen(0, '127.0.0.1'), 'listening');
  return {
    url: `http://127.0.0.1:${(server.address() as AddressInfo).port}`,
    spans,
    bodies,
    stop: () => server.close().closeAllConnections(),
  };
}
