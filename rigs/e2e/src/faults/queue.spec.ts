import { getQueue, joinQueue } from '@parlor/contracts';
import { deploy, type Deployment, eventually, untilReady } from '@parlor/testbed';
import { matchedBattle } from '../testing/matches';
import { inEachMode } from '../testing/modes';
import { newGuest } from '../testing/players';

inEachMode('the queue', (mode) => {
  let parlor: Deployment;
  beforeAll(async () => void (parlor = await deploy(mode, { settings: { TICKET_IDLE_SECONDS: '6' } })));
  afterAll(() => parlor.stop());

  it('keeps a ticket through kill -9', async () => {
    const [ann, bo] = await Promise.all([newGuest(parlor), newGuest(parlor)]);
    const { body: ticket } = await ann.request('POST /queue', { mode: 'casual' });
    await Promise.all(parlor.daemons.map((daemon) => daemon.kill()));
    await Promise.all(parlor.daemons.map((daemon) => daemon.start()));
    const kept = await eventually(() => ann.call(getQueue));
    expect(kept).toMatchObject({ status: 'waiting', ticketId: ticket.ticketId, queuedAt: ticket.queuedAt });
    await untilReady(parlor.origin);
    await bo.call(joinQueue, { mode: 'casual' });
    expect(await matchedBattle(ann)).toBe(await matchedBattle(bo));
  });
});
