import { Jobs } from './jobs';
import { createLog } from './log';

function jobsNamed(...names: string[]) {
  const [jobs, ran] = [new Jobs(createLog('silent')), [] as string[]];
  for (const name of names) jobs.every(60_000, name, async () => ran.push(name));
  return { jobs, ran };
}

describe('a tick', () => {
  it('runs the named job once, or every job in order', async () => {
    const { jobs, ran } = jobsNamed('first', 'second');
    await jobs.tick('second');
    await jobs.tick();
    expect(ran).toEqual(['second', 'first', 'second']);
  });

  it('does not overlap a job that is under way', async () => {
    const { jobs, ran } = jobsNamed('only');
    await Promise.all([jobs.tick(), jobs.tick()]);
    expect(ran).toEqual(['only']);
  });

  it('rejects if the job fails, and the next tick runs it again', async () => {
    const { jobs } = jobsNamed();
    jobs.every(60_000, 'flaky', jest.fn().mockRejectedValueOnce(new Error('A bug.')).mockResolvedValue(null));
    await expect(jobs.tick()).rejects.toThrow('A bug.');
    await expect(jobs.tick()).resolves.toBeUndefined();
  });
});
