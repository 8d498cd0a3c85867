import { Controller } from '@nestjs/common';
import {
  addressedTo,
  BEHIND_THE_GATEWAY,
  type Call,
  listParkedEvents,
  type ReplyOf,
  retryParkedEvent,
} from '@parlor/contracts';
import { Rpc } from '@parlor/messaging';
import { Checked, Serves } from '../http/serves';

@Controller()
export class ParkedEventsController {
  constructor(private readonly rpc: Rpc) {}

  @Serves(listParkedEvents)
  async list(@Checked() call: Call<typeof listParkedEvents>): Promise<ReplyOf<typeof listParkedEvents>> {
    const lists = await Promise.all(
      BEHIND_THE_GATEWAY.map((name) =>
        this.rpc.call(addressedTo(name, listParkedEvents), call).catch(() => null),
      ),
    );
    const unreachable = BEHIND_THE_GATEWAY.filter((_, index) => !lists[index]);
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
