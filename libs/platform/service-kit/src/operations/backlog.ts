import type { getBacklog, ReplyOf, ServiceName } from '@parlor/contracts';
import type { Bus } from '@parlor/messaging';
import type { DataSource } from 'typeorm';
import type { CatchUp } from '../catch-up/catch-up';
import type { Metrics } from '../telemetry/metrics';

/** Counting stops here, so that looking at a flood does not add to it. */
const MOST_COUNTED = 100_000;

/** The events that wait on a service. Each of its replicas reports the same figures. */
export class Backlog {
  constructor(
    private readonly service: ServiceName,
    private readonly dataSources: readonly DataSource[],
    private readonly bus: Bus,
    private readonly catchUps: readonly CatchUp[],
    metrics: Metrics,
  ) {
    const gauge = (name: string, help: string, read: () => Promise<number>): void =>
      metrics.gauge(service, { name, help }, async () => [[await read()]]);
    gauge('parlor_outbox_depth', 'Events committed and not yet on the bus.', () => this.count('outbox'));
    gauge('parlor_consumer_lag', 'Events on the bus that the service has not finished.', () =>
      bus.lag(service),
    );
    gauge('parlor_catching_up', 'Types of event that the service is fetching from logs.', () =>
      this.catchingUp(),
    );
    gauge('parlor_parked_events', 'Events set aside for an admin.', () => this.count('parked_events'));
  }

  async measure(): Promise<ReplyOf<typeof getBacklog>> {
    const [outboxDepth, consumerLag, catchingUp, parked] = await Promise.all([
      this.count('outbox'),
      this.bus.lag(this.service),
      this.catchingUp(),
      this.count('parked_events'),
    ]);
    return { outboxDepth, consumerLag, catchingUp, parked };
  }

  private async catchingUp(): Promise<number> {
    return Math.max(...(await Promise.all(this.catchUps.map((one) => one.behind()))));
  }

  private async count(table: 'outbox' | 'parked_events'): Promise<number> {
    const counting = `SELECT count(*)::int FROM (SELECT FROM ${this.service}.${table} LIMIT ${MOST_COUNTED}) AS counted`;
    const counts = await Promise.all(this.dataSources.map((one) => one.query<[{ count: number }]>(counting)));
    return Math.min(
      MOST_COUNTED,
      counts.reduce((sum, [{ count }]) => sum + count, 0),
    );
  }
}
