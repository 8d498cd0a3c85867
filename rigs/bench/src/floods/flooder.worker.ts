// A thread of its own, so that its work does not hold up the timing of the bystanders' moves.
import { type MessagePort, parentPort } from 'node:worker_threads';
import { lowerThreadPriority } from '@parlor/service-kit/worker';
import { Flooder } from './flooder';
import { FLOODS } from './floods';

export interface Order {
  readonly flood: string;
  readonly origin: string;
  readonly token: string;
  readonly address: string;
  readonly longBattleId: string;
}

// A real flooder would have a machine of their own.
lowerThreadPriority();

const port = parentPort as MessagePort;
let flooder: Flooder | undefined;

port.on('message', (order: Order | 'stop') => {
  if (order === 'stop') {
    flooder?.stop();
    return port.postMessage(flooder?.answers);
  }
  flooder = new Flooder(order.origin, order.token, order.address);
  FLOODS.find(({ name }) => name === order.flood)?.start(flooder, order.longBattleId);
});
