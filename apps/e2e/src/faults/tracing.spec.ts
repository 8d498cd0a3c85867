import { createLog, Platform, platformSettings, readSettings } from '@parlor/service-kit';
import { startTraceCollector } from '../testing/trace-collector';

it('sends protobuf unless told otherwise, and sends its last spans as it stops', async () => {
  const collector = await startTraceCollector();
  process.env.OTEL_EXPORTER_OTLP_ENDPOINT = collector.url;
  try {
    const { OTEL_EXPORTER_OTLP_ENDPOINT } = process.env;
    const platform = new Platform(
      readSettings(platformSettings, { OTEL_EXPORTER_OTLP_ENDPOINT }),
      createLog('silent'),
    );
    (await platform.telemetry('decks', platform.log)).begin('call', 'listDecks', 'a-request').end(200);
    await platform.close();
    expect(collector.bodies).toEqual([
      { type: 'application/x-protobuf', text: expect.stringContaining('listDecks') },
    ]);
  } finally {
    delete process.env.OTEL_EXPORTER_OTLP_ENDPOINT;
    collector.stop();
  }
});
