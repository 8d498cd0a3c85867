import { together } from './together';

it('names the failure that aborted a transaction, though its echo is heard first', async () => {
  const [deadlock, echo] = [{ code: '40P01' }, { code: '25P02' }];
  const projections = together([Promise.reject(deadlock), Promise.reject(echo)]);
  await expect(together([projections, Promise.reject(echo)])).rejects.toBe(deadlock);
});
