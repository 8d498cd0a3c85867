export { Bus, fitsMessage, type Stop } from './bus';
export { BusServer } from './bus-server';
export { encode, Encoded } from './frames';
export { Answers, Hears, KeepErrors } from './handlers';
export { MemoryBus } from './memory-bus';
export { NatsBus, natsLogin } from './nats-bus';
export { Pushes, type PushHeader } from './pushes';
export { Rpc } from './rpc';
