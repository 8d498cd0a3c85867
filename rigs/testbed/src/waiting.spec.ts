import { freePort } from './waiting';

it('never gives out a port twice, though nothing listens on it yet', async () => {
  const ports = new Set<number>();
  for (let asked = 0; asked < 600; asked++) ports.add(await freePort());
  expect(ports.size).toBe(600);
});
