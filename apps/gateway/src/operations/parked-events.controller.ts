import { Controller } from '@nestjs/common';
import {
  addressedTo,
  type Call,
  listParkedEvents,
  type ReplyOf,
  retryParkedEvent,
  SERVICES,
} from '@parlor/contracts';
import { Rpc } from '@parlor/messaging';
import { Checked, Serves } from '../http/serves';

@Controller()
export class ParkedEventsController {
  constructor(private readonly rpc: Rpc) {}

  @Serves(listParkedEvents)
  async list(@Checked() call: Call<typeof listParkedEvents>): Promise<ReplyOf<typeof listParkedEvents>> {
    const services = SERVICES.filter((service) => service !== 'gateway');
    const lists = await Promise.all(
      services.map((name) => this.rpc.call(addressedTo(name, listParkedEvents), call).catch(() => null)),
    );
    const unreachable = services.filter((_, index) => !lists[index]);
    return {
      items: lists.flatMap((list) => list?.items ?? []),
      ...(unreachable.length > 0 && { unreachable }),
    };
  }

  @Serves(retryParkedEvent)
  retry(@Checked() call: Call<typeof retryParkedEvent>): Promise<ReplyOf<typeof retryParkedEvent>> {
    return this.rpc.call(addressedTo(call.input.service, retryParkedEvent), call);
  }
}
