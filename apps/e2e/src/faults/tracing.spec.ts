import { startSolo } from '@parlor/testbed';
import { newGuest } from '../testing/players';
import { startTraceCollector } from '../testing/trace-collector';

it('sends protobuf unless told otherwise, and sends its last spans as it stops', async () => {
  const collector = await startTraceCollector();
  try {
    const settings = { OTEL_EXPORTER_OTLP_ENDPOINT: collector.url, OTEL_BSP_SCHEDULE_DELAY: '3600000' };
    const parlor = await startSolo(settings);
    try {
      await newGuest(parlor);
      expect(collector.bodies).toEqual([]);
    } finally {
      await parlor.stop();
    }
    expect(collector.bodies).toEqual([
      { type: 'application/x-protobuf', text: expect.stringContaining('/auth/guest') },
    ]);
  } finally {
    collector.stop();
  }
});
