import { eventually, Line } from '@parlor/testbed';
import { NatsBus } from './nats-bus';
import { describeWithServers, log, withNats } from './testing/with-nats';

describeWithServers('a connection to NATS that goes silent', () => {
  const { server, connect } = withNats();

  it('is replaced though its buffer is full', async () => {
    const line = await Line.to(server().url);
    const [caller, bus] = [await connect(), await NatsBus.connect(line.instead(server().url), log)];
    const heard: string[] = [];
    try {
      bus.subscribe('calls', (text) => heard.push(text));
      await bus.flush();
      line.silence();
      line.mend();
      for (let sent = 0; sent < 40; sent++) bus.publish('nowhere', 'x'.repeat(500_000));
      await eventually(() => {
        caller.publish('calls', 'again');
        expect(heard).toContain('again');
      });
      expect(bus.connected).toBe(true);
    } finally {
      line.close();
      await bus.close();
    }
  });
});
