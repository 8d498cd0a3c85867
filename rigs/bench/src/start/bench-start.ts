import { startSolo, untilReady } from '@parlor/testbed';
import { median, reportTarget, rounded } from '../figures';
import { peakResidentMb } from '../process-usage';

const STARTS = 3;
const TARGET = { seconds: 8, megabytes: 500 };

/** From launching `parlor start` on an existing data folder until a battle can be played. */
export async function benchStart(): Promise<void> {
  const solo = await startSolo();
  const [seconds, megabytes]: [number[], number[]] = [[], []];
  try {
    while (seconds.length < STARTS) {
      await solo.daemon.stop();
      const startedAt = performance.now();
      await solo.daemon.start();
      await untilReady(solo.origin);
      seconds.push((performance.now() - startedAt) / 1000);
      megabytes.push(peakResidentMb(solo.daemon.pid ?? 0));
    }
  } finally {
    await solo.stop();
  }
  const [time, memory] = [median(seconds), median(megabytes)];
  reportTarget(`A warm solo start: ${rounded(time, 1)} s`, `under ${TARGET.seconds}`, time < TARGET.seconds);
  reportTarget(
    `Its peak memory: ${rounded(memory)} MB`,
    `under ${TARGET.megabytes}`,
    memory < TARGET.megabytes,
  );
}
