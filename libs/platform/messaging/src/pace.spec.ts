import { actLive, getBattle } from '@parlor/contracts';
import { coreTimes, Crowding } from './crowding';
import { serviceSubject } from './frames';
import { MemoryBus } from './memory-bus';
import { Pace } from './pace';
import { Rpc } from './rpc';

const paceAt = (crowding: number) => new Pace(100, { at: () => crowding });

describe('a pace', () => {
  it.each([
    [0, 0],
    [1, 0],
    [2, 25],
    [5, 100],
    [Infinity, 100],
  ])('at a crowding of %d leaves %d ms after a busy batch', (crowding, gap) => {
    const pace = paceAt(crowding);
    pace.sent(3, 1000);
    expect([pace.msUntilNext(1000), pace.msUntilNext(1010)]).toEqual([gap, Math.max(0, gap - 10)]);
  });

  it('holds back neither a first batch nor one that follows a small batch', () => {
    const pace = paceAt(5);
    expect(pace.msUntilNext(0)).toBe(0);
    pace.sent(50, 0);
    pace.sent(2, 1);
    expect(pace.msUntilNext(1)).toBe(0);
  });
});

describe('crowding', () => {
  it('follows the recent past, reads at most four times a second, and forgets an old rush', () => {
    const read = jest.fn(() => ({ ran: 100, waited: 400 }));
    const crowding = new Crowding(read);
    expect([crowding.at(0), crowding.at(249), read.mock.calls.length]).toEqual([4, 4, 1]);
    read.mockReturnValue({ ran: 200, waited: 400 });
    expect(crowding.at(250)).toBeCloseTo(1.51);
    read.mockReturnValue({ ran: 210, waited: 400 });
    expect(crowding.at(60_000)).toBeCloseTo(0);
  });

  it('is nothing where the system does not tell', () => {
    expect(new Crowding(() => ({ ran: 0, waited: 0 })).at(0)).toBe(0);
  });

  it('is read from Linux', () => {
    expect(coreTimes().ran > 0).toBe(process.platform === 'linux');
  });
});

describe('a caller that is short of cores', () => {
  beforeEach(() => jest.useFakeTimers());
  afterEach(() => jest.useRealTimers());

  it('gathers a stream of moves, but holds back no read and no lone move', async () => {
    const [bus, sizes] = [new MemoryBus(), [] as number[]];
    bus.subscribe(serviceSubject('battles'), (text) => sizes.push(text.split('\n').length));
    const rpc = new Rpc(bus, paceAt(5));
    async function send(endpoint: typeof actLive | typeof getBattle, count: number, ms = 5) {
      for (let n = 0; n < count; n++)
        rpc.call(endpoint, { playerId: 'ann', input: { id: 'a' } }).catch(() => undefined);
      await jest.advanceTimersByTimeAsync(ms);
    }
    for (const count of [1, 1, 3, 2, 2]) await send(actLive, count);
    await send(getBattle, 5);
    expect(sizes).toEqual([1, 1, 3, 5]);
    await send(actLive, 2, 100);
    expect(sizes).toEqual([1, 1, 3, 5, 6]);
    rpc.close();
  });
});
