import { endpoint, nothing } from '@parlor/contracts';
import { serviceSubject } from './frames';
import { MemoryBus } from './memory-bus';
import { Rpc } from './rpc';

const ordinary = endpoint({
  service: 'collection',
  name: 'ordinary',
  summary: '',
  access: 'public',
  input: nothing,
  reply: nothing,
});
const slow = { ...ordinary, name: 'slow', timeoutMs: 20_000 };

beforeEach(() => jest.useFakeTimers());
afterEach(() => jest.useRealTimers());

it('gives each call its own timeout, and a patient call holds up no other', async () => {
  const bus = new MemoryBus();
  bus.subscribe(serviceSubject('collection'), () => undefined);
  const rpc = new Rpc(bus);
  const failed: string[] = [];
  for (const called of [slow, ordinary])
    rpc
      .call(called, { playerId: null, input: {} })
      .catch(({ code }) => failed.push(`${called.name} ${code}`));

  await jest.advanceTimersByTimeAsync(4900);
  expect(failed).toEqual([]);
  await jest.advanceTimersByTimeAsync(15_000);
  expect(failed).toEqual(['ordinary unavailable']);
  await jest.advanceTimersByTimeAsync(500);
  expect(failed).toEqual(['ordinary unavailable', 'slow unavailable']);
  rpc.close();
});
