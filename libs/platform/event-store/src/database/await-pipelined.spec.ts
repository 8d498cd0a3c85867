import { awaitPipelined } from './await-pipelined';

it('names the failure that aborted a transaction, though its echo is heard first', async () => {
  const [deadlock, echo] = [{ code: '40P01' }, { code: '25P02' }];
  const projections = awaitPipelined([Promise.reject(deadlock), Promise.reject(echo)]);
  await expect(awaitPipelined([projections, Promise.reject(echo)])).rejects.toBe(deadlock);
});
