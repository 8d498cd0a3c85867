import { milestonesOf, type ServiceName } from '@parlor/contracts';
import type { Bus } from '@parlor/messaging';
import type { DataSource } from 'typeorm';
import type { Aggregate, TypedEvent } from './aggregate';
import { Appender } from './log/appender';
import { EventLog } from './log/event-log';
import { Outbox } from './publishing/outbox';
import { Refill } from './publishing/refill';
import { Streams } from './streams';

/** One service's log, and the publishing of its milestones. */
export class EventStore {
  readonly outbox: Outbox;
  private readonly refill: Refill;
  private readonly streamsByAggregate: Map<Aggregate, Streams<unknown, TypedEvent>>;

  constructor(
    dataSource: DataSource,
    private readonly service: ServiceName,
    aggregates: readonly Aggregate[],
    private readonly bus: Bus,
  ) {
    this.outbox = new Outbox(dataSource, service, bus);
    this.refill = new Refill(dataSource, service, aggregates, this.outbox);
    const log = new EventLog(dataSource.manager, service);
    const appender = new Appender(dataSource, service, this.outbox);
    this.streamsByAggregate = new Map(aggregates.map((one) => [one, new Streams(one, log, appender)]));
  }

  streams<State, Event extends TypedEvent>(aggregate: Aggregate<State, Event>): Streams<State, Event> {
    const streams = this.streamsByAggregate.get(aggregate);
    // Left out of the list, it would be left out of rebuilds too.
    if (!streams) throw new Error(`List the ${aggregate.category} aggregate in the ${this.service} service.`);
    return streams as unknown as Streams<State, Event>;
  }

  /** Publishes again for consumers that are new, or that the bus lost. Returns the types concerned. */
  async refillBus(): Promise<string[]> {
    const types = milestonesOf(this.service).map(({ type }) => type);
    if (types.length === 0 || !this.bus.connected) return [];
    const audiences = [...(await this.bus.audiences())].filter(([type]) => types.includes(type));
    return this.refill.catchUp(new Map(audiences));
  }
}
