import { Controller } from '@nestjs/common';
import {
  type Call,
  getBacklog,
  listParkedEvents,
  ping,
  type ReplyOf,
  retryParkedEvent,
  unavailable,
} from '@parlor/contracts';
import { canWrite } from '@parlor/event-store';
import { Answers, BusServer } from '@parlor/messaging';
import { DataSource } from 'typeorm';
import { Backlog } from './backlog';
import { Parking } from './parking';

/** What every service answers, whatever its own work. */
@Controller()
export class OperationsController {
  constructor(
    private readonly dataSource: DataSource,
    private readonly parking: Parking,
    private readonly backlog: Backlog,
    private readonly server: BusServer,
  ) {}

  @Answers(ping)
  async ping(): Promise<ReplyOf<typeof ping>> {
    if (!(await canWrite(this.dataSource))) throw unavailable();
    return {};
  }

  @Answers(getBacklog)
  measureBacklog(): Promise<ReplyOf<typeof getBacklog>> {
    return this.backlog.measure();
  }

  @Answers(listParkedEvents)
  async listParked(): Promise<ReplyOf<typeof listParkedEvents>> {
    const items = (await this.parking.oldest()).map(({ id, event, error, parkedAt }) => ({
      service: this.parking.service,
      id,
      type: event.type,
      error,
      parkedAt: parkedAt.toISOString(),
    }));
    return { items };
  }

  @Answers(retryParkedEvent)
  async retry({ input }: Call<typeof retryParkedEvent>): Promise<ReplyOf<typeof retryParkedEvent>> {
    await this.parking.retry(input.id, (event) => this.server.events.handle(event));
    return {};
  }
}
