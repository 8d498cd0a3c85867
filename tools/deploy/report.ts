import assert from 'node:assert/strict';

export const totals = { passed: 0, failed: 0 };

/** Prints one line for a check. It gives nothing if that failed, so that those which need its result are left out. */
export async function check<Result>(
  title: string,
  work: () => Result | Promise<Result>,
): Promise<Result | undefined> {
  const started = Date.now();
  try {
    const result = await work();
    totals.passed++;
    console.log(`ok    ${title} (${((Date.now() - started) / 1000).toFixed(1)} s)`);
    return result;
  } catch (error) {
    totals.failed++;
    console.log(
      `FAIL  ${title}\n${(error instanceof Error ? error.message : String(error)).replace(/^/gm, '      ')}`,
    );
    return undefined;
  }
}

export function expectNone(...faults: Iterable<string>[]): void {
  const found = faults.flatMap((some) => [...some]);
  assert.ok(found.length === 0, found.join('\n'));
}
