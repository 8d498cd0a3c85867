import { join } from 'node:path';
import { pathToFileURL } from 'node:url';
import type { Recollection } from '@parlor/card-ai';
import type { Position } from '@parlor/card-rules';
import { Thinkers } from './thinkers';

// Piscina checks a thread's greeting with `instanceof Object`, which fails across Jest's sandbox.
Object.defineProperty(Object, Symbol.hasInstance, { value: (value: unknown) => Object(value) === value });

// Real threads, whose reviews never end and whose turns report the effort that they were given.
const script = pathToFileURL(join(__dirname, 'testing/stuck-advice.mjs'));
const position = { view: { deadline: null } } as Position;

it('plays a rush of turns with less effort while reviews fill their own queue, and stops cleanly', async () => {
  const thinkers = new Thinkers(script, 1);
  const review = () => thinkers.review({} as Recollection).catch(({ code }) => code);
  const stuck = Array.from({ length: 8 }, review);
  try {
    expect(await review()).toBe('overloaded');
    const efforts = await Promise.all(Array.from({ length: 81 }, () => thinkers.turn('sage', position)));
    expect([efforts[0], efforts[8], efforts[16], efforts[80]]).toEqual([1, 1, 0.5, 0.1]);
    expect(await thinkers.turn('sage', position)).toBe(1);
  } finally {
    await thinkers.onApplicationShutdown();
  }
  expect(await Promise.all(stuck)).toEqual(Array(8).fill('unavailable'));
});

it('fails only the job whose thread crashed', async () => {
  const thinkers = new Thinkers(script, 1);
  const hints = await Promise.allSettled([null, position].map((each) => thinkers.hint(each as Position)));
  await thinkers.onApplicationShutdown();
  expect(hints).toMatchObject([{ status: 'rejected' }, { value: 'a hint' }]);
});
