export { checkReplay, type Verdict } from './check';
export { type Replay, replayFormat } from './format';
export { type Position, positionsOf } from './positions';
export { MAX_REPLAY_BYTES, readReplay } from './read';
export { recordReplay } from './record';
