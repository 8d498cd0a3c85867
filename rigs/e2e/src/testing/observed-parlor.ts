import { readFileSync } from 'node:fs';
import { BEHIND_THE_GATEWAY } from '@parlor/contracts';
import { type Cluster, deploy, eventually, freePort } from '@parlor/testbed';
import { parse } from 'yaml';
import { withOwn } from './own-deployment';
import { startTraceCollector } from './trace-collector';

export function shippedQueries(): string[] {
  const { groups } = parse(readFileSync('observability/alerts.yml', 'utf8'));
  const { panels } = JSON.parse(readFileSync('observability/grafana/parlor.json', 'utf8'));
  const queries = [
    ...groups.flatMap(({ rules }: any) => rules),
    ...panels.flatMap(({ targets = [] }) => targets),
  ];
  return queries.map(({ expr }) => expr);
}

/** A deployment that logs, traces and measures all that it can, and ways to read each. */
export function withObservedParlor(mode: Parameters<typeof deploy>[0]) {
  let collector: Awaited<ReturnType<typeof startTraceCollector>>;
  let log = '';
  const parlor = withOwn(async () => {
    collector = await startTraceCollector();
    const settings = {
      LOG_LEVEL: 'debug',
      METRICS_PORT: String(await freePort()),
      OTEL_EXPORTER_OTLP_ENDPOINT: collector.url,
      OTEL_EXPORTER_OTLP_PROTOCOL: 'http/json',
      OTEL_BSP_SCHEDULE_DELAY: '100',
    };
    // With a Postgres of its own to stop, and a port for each service's metrics.
    return deploy(mode, { settings, compact: false, database: undefined, onOutput: (text) => (log += text) });
  });
  afterAll(() => collector?.stop());

  const linesOf = (requestId: string) =>
    parlor()
      .daemons.flatMap(({ output }) => output.split('\n').slice(0, -1))
      .filter((line) => line.includes(requestId))
      .map((line) => JSON.parse(line));

  /** Each step is in the log under the one request id, and in one trace as a child of the step before. */
  const followed = (requestId: string, steps: string[]) =>
    eventually(() => {
      const lines = linesOf(requestId);
      expect(lines.map(({ service, operation }) => `${service}: ${operation}`)).toEqual(
        expect.arrayContaining(steps),
      );
      const spans = collector.spans.filter((span) => span.requestId === requestId);
      expect(new Set([...spans, ...lines].map(({ traceId }) => traceId)).size).toBe(1);
      const ancestry = (span?: (typeof spans)[number]): string[] =>
        span
          ? [
              ...ancestry(spans.find(({ spanId }) => spanId === span.parentSpanId)),
              `${span.service}: ${span.name}`,
            ]
          : [];
      expect(spans.map(ancestry)).toContainEqual(steps);
    });

  function scrape() {
    const behind = mode === 'solo' ? [] : BEHIND_THE_GATEWAY;
    const origins = behind.map((service) => (parlor() as Cluster).replicasOf(service)[0]!.origin);
    origins.push(`http://127.0.0.1:${parlor().settings.METRICS_PORT}`);
    return Promise.all(origins.map(async (origin) => (await fetch(`${origin}/metrics`)).text()));
  }

  async function sumOf(metric: string, ...labels: string[]) {
    const lines = (await scrape()).join('\n').split('\n');
    const series = lines.filter(
      (line) => line.startsWith(`${metric}{`) && labels.every((label) => line.includes(label)),
    );
    return series.reduce((sum, line) => sum + Number(line.split(' ').at(-1)), 0);
  }

  const allTraces = () => collector.bodies.map(({ text }) => text).join();
  return { parlor, followed, scrape, sumOf, allLogs: () => log, allTraces };
}
