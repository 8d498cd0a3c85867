import { Controller } from '@nestjs/common';
import { measureQueues, queueMode, type ReplyOf } from '@parlor/contracts';
import { Answers } from '@parlor/messaging';
import { Clock, Telemetry } from '@parlor/service-kit';
import { DataSource } from 'typeorm';

type Figures = ReplyOf<typeof measureQueues>['queues'][number];

@Controller()
export class QueueFiguresController {
  constructor(
    private readonly dataSource: DataSource,
    { service, metrics }: Telemetry,
    private readonly clock: Clock,
  ) {
    const gauge = (name: string, help: string, figure: Exclude<keyof Figures, 'mode'>): void =>
      metrics.gauge(service, { name, help, labelNames: ['mode'] }, async () =>
        (await this.measure()).queues.map((queue) => [queue[figure], { mode: queue.mode }]),
      );
    gauge('parlor_queue_depth', 'Players waiting for an opponent.', 'waiting');
    gauge(
      'parlor_queue_longest_wait_seconds',
      'The longest wait of anyone still waiting.',
      'longestWaitSeconds',
    );
  }

  @Answers(measureQueues)
  async measure(): Promise<ReplyOf<typeof measureQueues>> {
    const rows = await this.dataSource.query<Figures[]>(
      `SELECT mode, count(*)::int AS waiting, max(waited) AS "longestWaitSeconds",
         percentile_cont(0.5) WITHIN GROUP (ORDER BY waited) AS "medianWaitSeconds"
       FROM matchmaking.waiting_tickets,
         greatest(0, extract(epoch FROM $1::timestamptz - queued_at)::float8) AS waited
       GROUP BY mode`,
      [this.clock.date()],
    );
    const empty = { waiting: 0, medianWaitSeconds: 0, longestWaitSeconds: 0 };
    return {
      queues: queueMode.options.map((mode) => rows.find((row) => row.mode === mode) ?? { mode, ...empty }),
    };
  }
}
