import { Controller } from '@nestjs/common';
import { type Call, type Endpoint, routedEndpoints } from '@parlor/contracts';
import { Rpc } from '@parlor/messaging';
import { Checked, Serves } from './serves';

/** Has one method for each route that another service answers. Replies pass through unparsed. */
@Controller()
export class ForwardingController {
  constructor(readonly rpc: Rpc) {}
}

for (const endpoint of routedEndpoints().filter(
  ({ service, http }) => service !== 'gateway' && !http.composed,
)) {
  const { prototype } = ForwardingController;
  const method = {
    value(this: ForwardingController, call: Call<Endpoint>): Promise<string> {
      return this.rpc.callForJson<Endpoint>(endpoint, call);
    },
  };
  Object.defineProperty(prototype, endpoint.name, method);
  Serves(endpoint)(prototype, endpoint.name, method);
  Checked()(prototype, endpoint.name, 0);
}
