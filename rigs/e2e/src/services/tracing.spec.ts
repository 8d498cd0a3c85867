import { rmSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { startSolo, temporaryFolder } from '@parlor/testbed';
import { newGuest } from '../testing/players';
import { startTraceCollector } from '../testing/trace-collector';

it('sends protobuf to a collector that is named in a file, and sends its last spans as it stops', async () => {
  const collector = await startTraceCollector();
  const folder = temporaryFolder();
  try {
    writeFileSync(join(folder, 'collector'), `${collector.url}\n`);
    const settings = {
      OTEL_EXPORTER_OTLP_ENDPOINT_FILE: join(folder, 'collector'),
      OTEL_BSP_SCHEDULE_DELAY: '3600000',
    };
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
    rmSync(folder, { recursive: true });
  }
});
