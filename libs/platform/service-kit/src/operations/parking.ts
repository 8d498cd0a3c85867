import { type Heard, Problem, type ServiceName } from '@parlor/contracts';
import { ParkedEvent } from '@parlor/event-store';
import { splitCause } from '@parlor/messaging';
import type { DataSource, Repository } from 'typeorm';
import type { Log } from '../log';
import { causeOf } from '../startup-error';

const LISTED = 100;
const MAX_ERROR_LENGTH = 1000;

export class Parking {
  private readonly parked: Repository<ParkedEvent>;

  constructor(
    readonly service: ServiceName,
    dataSource: DataSource,
    private readonly log: Log,
  ) {
    this.parked = dataSource.getRepository(ParkedEvent);
  }

  async park(event: Heard, err: unknown): Promise<void> {
    const error = causeOf(err).replaceAll('\0', '').slice(0, MAX_ERROR_LENGTH);
    await this.parked.save({ id: event.id, event, error, parkedAt: new Date() });
    const [requestId] = splitCause(event.cause ?? event.id);
    this.log.error({ err, requestId, eventId: event.id, type: event.type }, 'Parked an event');
  }

  oldest(): Promise<ParkedEvent[]> {
    return this.parked.find({ order: { parkedAt: 'ASC' }, take: LISTED });
  }

  async retry(id: string, handle: (event: Heard) => Promise<void>): Promise<void> {
    const found = await this.parked.findOneBy({ id });
    if (!found) throw new Problem(404, 'parked_event_not_found', 'No such event is parked.');
    try {
      await handle(found.event);
    } catch (error) {
      await this.park(found.event, error);
      throw new Problem(422, 'still_failing', `The event is still parked: ${causeOf(error)}.`);
    }
    await this.parked.delete({ id });
  }
}
