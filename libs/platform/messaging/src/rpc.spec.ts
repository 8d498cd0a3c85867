import { eventually } from '@parlor/testbed';
import { callerOn, serve } from './testing/call-tests';
import { describeWithServers, withNats } from './testing/with-nats';

describeWithServers('a call over NATS', () => {
  const { connect, server } = withNats();

  it('is answered by a stopping replica, if it was already on its way there', async () => {
    // On one connection, NATS is sure to route the call before it hears that the replica is leaving.
    const bus = await connect();
    const stopping = await serve(bus, 'one');
    const reply = callerOn(bus).ask('a');
    await new Promise(setImmediate);
    await stopping.close();
    expect(await reply).toMatchObject({ replica: 'one' });
  });

  it('fails while NATS is down, and works once it is back', async () => {
    await serve(await connect(), 'one');
    const { ask } = callerOn(await connect());
    await server().daemon.kill();
    await expect(ask('a')).rejects.toMatchObject({ status: 503 });
    await server().daemon.start();
    expect(await eventually(() => ask('a'))).toMatchObject({ replica: 'one' });
  });
});
