import { Problem, unavailable } from '@parlor/contracts';
import { MemoryBus, Pushes, type Rpc } from '@parlor/messaging';
import type { Jobs } from '@parlor/service-kit';
import { OpenSessions } from './open-sessions';

/** The orders of events that real servers cannot be made to produce on demand. */
function aGateway() {
  const call = jest.fn();
  const every = jest.fn();
  const pushes = new Pushes(new MemoryBus(), 'replica');
  const sessions = new OpenSessions({ call } as unknown as Rpc, pushes, { every } as unknown as Jobs);
  return { sessions, call, pushes, sweep: every.mock.calls[0][2] as () => Promise<void> };
}

const refusalOf = async (sessions: OpenSessions) => (await sessions.stateOf('s')).refusal;

describe('open sessions', () => {
  it('asks accounts once for many requests, but again after a failure', async () => {
    const { sessions, call } = aGateway();
    call.mockRejectedValueOnce(unavailable()).mockResolvedValue({ open: ['s'] });
    await expect(refusalOf(sessions)).rejects.toBeInstanceOf(Problem);
    expect(await Promise.all([refusalOf(sessions), refusalOf(sessions)])).toEqual([undefined, undefined]);
    expect(await refusalOf(sessions)).toBeUndefined();
    expect(call).toHaveBeenCalledTimes(2);
  });

  it('believes a broadcast over an older answer that arrives after it', async () => {
    const { sessions, call, pushes } = aGateway();
    call.mockReturnValue(new Promise((resolve) => setImmediate(resolve, { open: ['s'] })));
    const asked = refusalOf(sessions);
    pushes.sessionsEnded(['s']);
    expect([await asked, await refusalOf(sessions)]).toMatchObject([{ status: 401 }, { status: 401 }]);
  });

  it('finds the socket of a session whose broadcast was lost, and closes none while accounts is down', async () => {
    const { sessions, call, sweep } = aGateway();
    const closed: string[] = [];
    for (const id of ['open', 'ended']) sessions.watch(id, () => closed.push(id));
    call.mockRejectedValueOnce(unavailable()).mockResolvedValue({ open: ['open'] });
    await expect(sweep()).rejects.toBeInstanceOf(Problem);
    expect(closed).toEqual([]);
    await sweep();
    expect(closed).toEqual(['ended']);
  });

  it('finds the socket of a banned player whose broadcast was lost, and says why it closes', async () => {
    const { sessions, call, sweep } = aGateway();
    const told: string[] = [];
    sessions.watch('s', ({ code }) => told.push(code));
    call.mockResolvedValue({ open: [], barred: { s: { status: 403, code: 'banned', detail: 'No.' } } });
    await sweep();
    expect(told).toEqual(['banned']);
  });
});
