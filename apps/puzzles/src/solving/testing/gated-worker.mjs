import { parentPort, threadId } from 'node:worker_threads';

// A "layout" here is a gate: the thread is stuck until the test opens it.
parentPort.on('message', ({ layout: gate, date }) => {
  if (date === 'throw') throw new Error('The generator failed.');
  if (gate) Atomics.wait(gate, 0, 0);
  parentPort.postMessage({ threadId });
});
