import { Pace } from '@parlor/messaging';
import { GroupCommit } from './group-commit';

/** Writes `first` items and, a few turns of the event loop apart, two more groups of `later`. */
async function batchesOf(crowding: number, first: number, later: number) {
  const sizes: number[] = [];
  const lane = new GroupCommit<number>(
    async (items) => (sizes.push(items.length), new Set(items)),
    new Pace(1000, { at: () => crowding }),
  );
  const written: Promise<boolean>[] = [];
  for (const count of [first, later, later]) {
    for (let n = 0; n < count; n++) written.push(lane.submit(written.length));
    for (let turn = 0; turn < 3; turn++) await new Promise(setImmediate);
  }
  expect(await Promise.all(written)).not.toContain(false);
  return sizes;
}

it('writes at once while there are cores to spare', async () => {
  expect(await batchesOf(0, 3, 2)).toEqual([3, 2, 2]);
});

it('lets a busy lane gather while cores are short', async () => {
  expect(await batchesOf(5, 3, 2)).toEqual([3, 4]);
});

it('never holds back a quiet lane, or a full batch', async () => {
  expect(await batchesOf(5, 1, 1)).toEqual([1, 1, 1]);
  expect(await batchesOf(5, 100, 100)).toEqual([100, 100, 100]);
});
